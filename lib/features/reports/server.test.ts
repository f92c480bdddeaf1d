import { DELETE as removeMessage } from '@/app/api/admin/messages/[id]/route';
import { DELETE as removePost } from '@/app/api/admin/posts/[id]/route';
import { DELETE as dismiss } from '@/app/api/admin/reports/[id]/route';
import { GET } from '@/app/api/admin/reports/route';
import { GET as attention } from '@/app/api/attention/route';
import { POST } from '@/app/api/reports/route';
import { LIMITS } from '@/lib/shared/limits';
import { deedsOf, newAdmin } from '@/testing/administration';
import { storedMessage } from '@/testing/chat';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import { edit, placesShowing, publish, save } from '@/testing/posts';
import { call, refusal } from '@/testing/requests';
import { document, node, storedFiles, storedValue } from '@/testing/stored';

let admin, author, reader;
beforeEach(async () => {
  [admin, author, reader] = await Promise.all([
    newAdmin(),
    newMember(),
    newMember(),
  ]);
  const { docs } = await document('reports/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
});

const report = (as, kind, target, reason?) =>
  call(POST, { as, json: { kind, target, reason } });
const reports = async () => (await call(GET, { as: admin })).body.items;
const newMessage = async (fields?) =>
  (await storedMessage(author, fields)).split('/')[1];

test('a report keeps the words as they were, counts once, and can be dismissed', async () => {
  const id = await newMessage({ text: 'Unkind words' });
  await report(reader, 'message', id, ' Unkind ');
  await report(reader, 'message', id, 'Unkind');
  await node(`messages/${id}/text`).set('Kind words');
  const open = await reports();
  expect(open).toMatchObject([
    {
      text: 'Unkind words',
      reason: 'Unkind',
      authorName: author.name,
      reporterName: reader.name,
    },
  ]);
  expect((await call(attention, { as: admin })).body.reports).toBe(1);

  for (let tries = 0; tries < 2; tries++)
    await call(dismiss, { as: admin, params: { id: open[0].id } });
  expect(await reports()).toEqual([]);
  expect(await storedValue(`messages/${id}/text`)).toBe('Kind words');
  expect(await deedsOf(admin)).toEqual(['dismissed a report.']);
});

test('a second report brings the new words, and the earlier ones stay', async () => {
  const id = await newMessage({ text: 'Unkind words' });
  await report(reader, 'message', id, 'Unkind');
  await node(`messages/${id}/text`).set('A threat');
  await Promise.all([1, 2].map(() => report(reader, 'message', id, 'Unkind')));
  await report(reader, 'message', id, 'It is about me');
  const open = await reports();
  expect(open).toMatchObject([
    { text: 'Unkind words', again: false },
    { text: 'A threat', reason: 'Unkind', again: true },
    { text: 'A threat', reason: 'It is about me', again: true },
  ]);

  // An administrator who has seen only the first dismisses only the first.
  await call(dismiss, { as: admin, params: { id: open[0].id } });
  await report(reader, 'message', id, 'Unkind');
  expect(await reports()).toEqual(open.slice(1));
  await call(removeMessage, { as: admin, params: { id } });
  expect(await reports()).toEqual([]);
});

test('removing a message deletes its picture and closes all its reports, and no others', async () => {
  const { url } = (await upload(author)).body;
  const [id, other] = [await newMessage({ imageUrl: url }), await newMessage()];
  await report(reader, 'message', id);
  await report(admin, 'message', id);
  await report(reader, 'message', other);
  expect((await reports())[0].picture).toBe(url);

  for (let tries = 0; tries < 2; tries++)
    await call(removeMessage, { as: admin, params: { id } });
  expect(await storedValue(`messages/${id}`)).toBeNull();
  expect(await storedFiles(`messageImages/${author.uid}`)).toEqual([]);
  expect(await reports()).toMatchObject([{ target: other }]);
  expect(await deedsOf(admin)).toEqual([
    `removed a message by ${author.name}.`,
  ]);
});

test('a removed post is gone from everywhere, with its picture', async () => {
  const word = unique();
  const picture = (await upload(author, { kind: 'blog' })).body;
  const { id } = await publish(author, { title: word, picture });
  await report(reader, 'post', id);
  expect(await reports()).toMatchObject([
    { slug: word, text: expect.stringContaining('Peace be with you.') },
  ]);

  await call(removePost, { as: admin, params: { id } });
  expect(await placesShowing(word, author)).toEqual([]);
  expect(await storedFiles(`blogImages/${author.uid}`)).toEqual([]);
  expect(await reports()).toEqual([]);
});

test('a post that is hidden after its report is removed all the same', async () => {
  const post = await publish(author);
  await report(reader, 'post', post.id);
  expect((await edit(author, post, { draft: true })).status).toBe(200);
  expect(await report(reader, 'post', post.id)).toMatchObject(refusal(404));
  await call(removePost, { as: admin, params: { id: post.id } });
  expect(await storedValue(`blogDrafts/${author.uid}`)).toBeNull();
  expect(await deedsOf(admin)).toEqual([`removed a post by ${author.name}.`]);
});

test('words added to the end of a long post make a further report', async () => {
  const content = 'Peace. '.repeat(LIMITS.chatMessage / 5);
  const post = await publish(author, { content });
  await report(reader, 'post', post.id);
  await edit(author, post, { content: `${content}Or else.` });
  await report(reader, 'post', post.id);
  expect(await reports()).toHaveLength(2);
});

test('a report needs a member, something published, and a reason within the limit', async () => {
  const id = await newMessage();
  const draft = (await save(author, { draft: true })).body;
  expect(await report(undefined, 'message', id)).toMatchObject(refusal(401));
  expect(await report(reader, 'post', draft.id)).toMatchObject(
    refusal(404, 'no longer here'),
  );
  expect(await report(reader, 'message', `${id}/text`)).toMatchObject(
    refusal(400),
  );
  expect(
    await report(reader, 'message', id, 'a'.repeat(LIMITS.note + 1)),
  ).toMatchObject(refusal(400, '2,000'));
  expect(await reports()).toEqual([]);
  expect(
    (await report(reader, 'message', id, 'a'.repeat(LIMITS.note))).status,
  ).toBe(200);
});

test('a member can send only so many reports an hour', async () => {
  for (let count = 0; count < LIMITS.reportsPerHour; count++)
    expect((await report(reader, 'message', await newMessage())).status).toBe(
      200,
    );
  expect(await report(reader, 'message', await newMessage())).toMatchObject(
    refusal(429, 'reports an hour'),
  );
});
