import { FREE_RETRIES, takeTurn } from '@/lib/platform/rate-limit/server';
import { LIMITS } from '@/lib/shared/limits';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import {
  edit,
  EVERYWHERE,
  open,
  placesShowing,
  publish,
  readPublicly,
  remove,
  save,
} from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { node, storedFiles, storedValue } from '@/testing/stored';

let author, other;
beforeAll(async () => {
  [author, other] = await Promise.all([newMember(), newMember()]);
});

test('a post is stored in the specified layout, under the name of whoever sent it', async () => {
  const { id } = await publish(author, {
    title: '  On\n the  pearl ',
    content: ' \n\tOne\r\n\r\nTwo ',
  });
  expect(await storedValue(`blogPosts/${id}`)).toMatchObject({
    id,
    title: 'On the pearl',
    content: '\tOne\n\nTwo',
    imageUrl: '/placeholder.svg',
    authorId: author.uid,
    authorDisplayName: author.name,
    date: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  });
  expect(await save(author, { authorId: other.uid })).toMatchObject(
    refusal(400, 'Unknown field: authorId'),
  );
});

test('only its author, in good standing, opens, changes or deletes a post', async () => {
  const owner = await newMember();
  const post = await publish(owner);
  const stored = await storedValue(`blogPosts/${post.id}`);
  await node(`members/${owner.uid}/status`).set('suspended');

  for (const [who, refused] of [
    [undefined, refusal(401, 'log in')],
    [other, refusal(403, 'You can only manage your own blogs!')],
    [owner, refusal(403, 'good standing')],
  ]) {
    expect(await open(who, post)).toMatchObject(refused);
    expect(await edit(who, post, { title: 'Taken' })).toMatchObject(refused);
    expect(await edit(who, post, { draft: true })).toMatchObject(refused);
    expect(await remove(who, post)).toMatchObject(refused);
  }
  expect(await save()).toMatchObject(refusal(401));
  expect(await save(owner)).toMatchObject(refusal(403));
  expect(await storedValue(`blogPosts/${post.id}`)).toEqual(stored);
});

test.each([{ title: ' ' }, { content: '\n\t' }, { title: '\u200b\u3164' }])(
  '%j is refused, and nothing is saved',
  async (blank) => {
    const id = unique();
    expect(await save(author, { id, ...blank })).toMatchObject(
      refusal(400, 'Title and Content are required.'),
    );
    expect(await storedValue(`blogPosts/${id}`)).toBeNull();
  },
);

test.each([
  ['title', 200, 'Title can be at most 200 characters.'],
  ['content', 100_000, 'Content can be at most 100,000 characters.'],
  ['alt', 300, 'description can be at most 300 characters.'],
])('%s may hold %d characters and no more', async (field, limit, words) => {
  const text = (length) => ({ [field]: 'ⲑ'.repeat(length) });
  await remove(author, await publish(author, text(limit)));
  expect(await save(author, text(limit + 1))).toMatchObject(
    refusal(400, words),
  );
});

test('Markdown that would take the parser minutes is refused, and is welcome as plain text', async () => {
  const content = '> '.repeat(20_000) + 'deep';
  expect(await save(author, { content, markdown: true })).toMatchObject(
    refusal(400, 'write it as plain text'),
  );
  expect(await publish(author, { content })).toMatchObject({ content });
});

test('the thirty-first post in an hour is refused, and saving again makes no new one', async () => {
  const eager = await newMember();
  const post = await publish(eager);
  const draft = { id: unique(), editor: unique(), draft: true };
  for (let again = 0; again < 6; again++) await publish(eager, draft);
  for (let made = 2; made < LIMITS.postsPerHour; made++)
    await publish(eager, { draft: true });

  expect(await save(eager)).toMatchObject(refusal(429, '30 posts an hour'));
  expect((await save(eager, draft)).status).toBe(200);
  expect((await edit(eager, post, { title: 'Mended' })).status).toBe(200);
  expect((await save(other)).status).toBe(200);
});

test('changes to posts and drafts have an allowance, which never stops a post being taken down', async () => {
  const eager = await newMember();
  const [post, draft] = [
    await publish(eager),
    await publish(eager, { draft: true }),
  ];
  const perHour = LIMITS.postEditsPerHour;
  for (let count = 1; count < perHour; count++)
    await takeTurn({
      counter: `postEdits/${eager.uid}`,
      perHour,
      id: unique(),
    });

  const form = { id: post.id, basedOn: post.updatedAt, editor: unique() };
  for (let tries = 0; tries <= FREE_RETRIES; tries++)
    await publish(eager, form);
  const spent = refusal(429, '120 changes to your posts and drafts an hour');
  expect(await save(eager, form)).toMatchObject(spent);
  expect(await edit(eager, draft, { draft: true })).toMatchObject(spent);
  const { body: latest } = await open(eager, post);
  expect((await edit(eager, latest, { draft: true })).status).toBe(200);
});

test('a draft is private, a post is everywhere, and a deleted post is nowhere', async () => {
  const title = unique();
  const draft = await publish(author, { title, content: '', draft: true });
  expect(await placesShowing(title, author)).toEqual([]);
  expect(await open(other, draft)).toMatchObject(refusal(404));
  await remove(other, draft);
  expect((await open(author, draft)).body).toMatchObject({ title, slug: '' });

  const { body: post } = await edit(author, draft, { content: 'Ready.' });
  expect(await placesShowing(title, author)).toEqual(EVERYWHERE);
  expect(await storedValue(`blogDrafts/${author.uid}/${post.id}`)).toBeNull();

  const version = await storedValue('feedVersion');
  expect((await remove(author, post)).status).toBe(200);
  expect(await storedValue('feedVersion')).not.toBe(version);
  expect(await readPublicly(title)).toMatchObject(refusal(404));
  expect(await placesShowing(title, author)).toEqual([]);
  expect((await remove(author, post)).status).toBe(200);
});

test('an empty draft is refused', async () => {
  expect(
    await save(author, { title: '', content: ' ', draft: true }),
  ).toMatchObject(refusal(400, 'A draft needs'));
});

describe('a picture', () => {
  const uploaded = async (as, kind = 'blog') =>
    (await upload(as, { kind })).body;
  const caching = async ({ url }) => (await view(url)).headers['cache-control'];

  test('is private in a draft, public once published, kept for earlier versions, and deleted with its post', async () => {
    const owner = await newMember();
    const files = () => storedFiles(`blogImages/${owner.uid}`);
    const first = await uploaded(owner);
    const draft = await publish(owner, { picture: first, draft: true });
    expect(await caching(first)).toMatch(/^private/);

    let { body: post } = await edit(owner, draft, { alt: 'A lamp' });
    expect(await caching(first)).toMatch(/^public.*s-maxage=60$/);
    expect((await readPublicly(post.slug)).body).toMatchObject({
      picture: { url: first.url, width: 40, height: 30 },
      alt: 'A lamp',
    });

    const second = await uploaded(owner);
    post = (await edit(owner, post, { picture: second })).body;
    expect((await view(first.url)).status).toBe(200);
    expect(await caching(second)).toMatch(/^public/);

    post = (await edit(owner, post, { picture: null })).body;
    expect(post.picture).toBeNull();

    await edit(owner, post, { picture: await uploaded(owner) });
    expect(await files()).toHaveLength(3);
    await remove(owner, post);
    expect(await files()).toEqual([]);
  });

  test('that a post and a draft both show goes with the last of them', async () => {
    const picture = await uploaded(author);
    const post = await publish(author, { picture });
    const drafts = [
      await publish(author, { picture, draft: true }),
      await publish(author, { picture, draft: true }),
    ];
    await remove(author, drafts[0]);
    await remove(author, post);
    expect((await view(picture.url)).status).toBe(200);
    await remove(author, drafts[1]);
    expect((await view(picture.url)).status).toBe(404);
  });

  test('must be one that the author uploaded for a post', async () => {
    for (const picture of [
      await uploaded(other),
      await uploaded(author, 'message'),
      { url: `/media/blogImages/${author.uid}/never/sent.jpg` },
      { url: 'https://example.org/tracker.png' },
    ]) {
      expect(await save(author, { picture })).toMatchObject(
        refusal(400, 'not one that you uploaded'),
      );
    }
  });
});
