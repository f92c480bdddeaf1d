import { LIMITS } from '@/lib/shared/limits';
import { request } from '@/testing/every-route';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { edit, publish, remove, save } from '@/testing/posts';
import { uploadRecording } from '@/testing/recordings';
import { refusal } from '@/testing/requests';
import { storedFiles, storedValue } from '@/testing/stored';

let author, other;
beforeAll(async () => {
  [author, other] = await Promise.all([newMember(), newMember()]);
});

const versions = (as, { id }, after = '') =>
  request(as, 'GET', `/api/posts/${id}/versions${after && `?after=${after}`}`);
const uploaded = async (as, id = unique()) =>
  (await upload(as, { kind: 'blog', id })).body;
const showing = (...pictures) => ({
  markdown: true,
  content: pictures.map(({ url }) => `![A lamp](${url}#40x30)`).join('\n\n'),
});

test('each save that changes a post keeps what it held, up to the limit, until the post goes', async () => {
  const as = await newMember();
  const id = unique();
  const neighbour = await publish(as, { id: `${id}-2` });
  await edit(as, neighbour, { content: 'Another post.' });
  let post = await publish(as, { id, content: '0', draft: true });
  for (let count = 1; count <= LIMITS.postVersions + 2; count++)
    post = (await edit(as, post, { content: `${count}`, draft: true })).body;
  post = (await edit(as, post)).body;

  const kept = [];
  for (let after = ''; after !== null;) {
    const { body } = await versions(as, post, after);
    kept.push(...body.items.map(({ content }) => Number(content)));
    after = body.next;
  }
  expect(kept).toEqual(
    Array.from({ length: 30 }, (_, at) => LIMITS.postVersions + 1 - at),
  );

  await remove(as, post);
  const left = Object.keys(await storedValue('postVersions'));
  expect(left.filter((key) => key.startsWith(as.uid))).toHaveLength(1);
});

test('only its author reads them, even if another has a draft with the same id', async () => {
  const draft = await publish(author, { content: 'Secret', draft: true });
  const { body: newer } = await edit(author, draft, {
    content: 'Plain',
    draft: true,
  });
  expect(await versions(other, draft)).toMatchObject(refusal(404));
  await publish(other, { id: draft.id, draft: true });
  expect((await versions(other, draft)).body.items).toEqual([]);
  await remove(other, draft);

  await edit(author, newer);
  expect(await versions(other, draft)).toMatchObject(refusal(403));
  expect(await versions(undefined, draft)).toMatchObject(refusal(401));
  expect((await versions(author, draft)).body.items).toMatchObject([
    { content: 'Secret', savedAt: draft.updatedAt },
  ]);
});

test('a version’s pictures and recording outlast a discard, come back with it, and go with the post', async () => {
  const as = await newMember();
  const [picture, within, shared, held] = await Promise.all(
    ['cover', 'within', 'shared', 'held'].map((id) => uploaded(as, id)),
  );
  const { body: recording } = await uploadRecording(as);
  const text = showing(within, shared, held);
  const first = await publish(as, { picture, recording, ...text });
  expect((await view(within.url)).headers['cache-control']).toMatch(/^public/);
  await publish(as, { ...showing(shared), draft: true });
  const bare = { picture: null, recording: null, content: 'Words.' };
  const { body: second } = await edit(as, first, bare);
  for (const id of ['cover', 'within'])
    await request(as, 'DELETE', `/api/pictures/blog/${id}`);

  const [{ number, savedAt, ...old }] = (await versions(as, first)).body.items;
  expect((await edit(as, second, old)).body).toMatchObject({
    picture,
    recording,
    ...text,
  });

  await request(as, 'DELETE', `/api/posts/${first.id}?spare=held`);
  const files = await storedFiles(`blogImages/${as.uid}`);
  expect(files.map((path) => path.split('/')[2])).toEqual(['held', 'shared']);
  expect(await storedFiles(`recordings/${as.uid}`)).toEqual([]);
  expect(Object.keys(await storedValue(`postUploads/${as.uid}`))).toHaveLength(
    1,
  );
});

test('a save takes only its author’s own uploads, and a recording’s facts from its file', async () => {
  const [mine, theirs] = [await uploaded(author), await uploaded(other)];
  const stolen = showing(mine, theirs);
  const refused = refusal(400, 'Picture 2 in the text (image.jpg) is not one');
  expect(await save(author, stolen)).toMatchObject(refused);
  const plain = await publish(author, { ...stolen, markdown: false });
  expect(await edit(author, plain, stolen)).toMatchObject(refused);
  await remove(author, plain);
  expect((await view(theirs.url)).status).toBe(200);

  const many = Array.from({ length: LIMITS.postPictures + 1 }, (_, n) => ({
    url: `/media/blogImages/${author.uid}/${n}/a.jpg`,
  }));
  expect(await save(author, showing(...many))).toMatchObject(
    refusal(400, 'at most 50 pictures'),
  );

  const { body: recording } = await uploadRecording(author);
  expect(await save(other, { recording })).toMatchObject(
    refusal(400, 'not one that you uploaded'),
  );
  expect(
    await publish(author, { recording: { ...recording, seconds: 999 } }),
  ).toMatchObject({ recording });
});
