import { unzipSync } from 'fflate';
import { search } from '@/lib/site/search/server';
import { deedsOf, newAdmin } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { noticesOf } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { edit, publish, remove } from '@/testing/posts';
import { changeProfile } from '@/testing/profiles';
import { refusal } from '@/testing/requests';
import { document, node, storedDocument } from '@/testing/stored';
import { orphanedComments } from './jobs';
import { placeOf } from './keys';
import { COMMENT_LIMITS } from './limits';
import { publicComments } from './reading';
import { comments } from './records';

verifyEachTokenOnce();

let admin, author, writer, other, post;
beforeAll(async () => {
  admin = await newAdmin();
});
beforeEach(async () => {
  [author, writer, other] = await Promise.all([1, 2, 3].map(() => newMember()));
  post = await publish(author);
});

const at = (id: string) => `/api/comments/${id}`;
const send = (as, fields = {}, id = unique()) =>
  request(as, 'PUT', at(id), { post: post.id, text: 'Amen', ...fields });
/** Its id is its text. */
async function say(as, fields = {}) {
  const id = unique();
  expect((await send(as, { text: id, ...fields }, id)).status).toBe(200);
  return id;
}
const get = (as, query = '') =>
  request(as, 'GET', `/api/posts/${post.id}/comments?${query}`);
const list = async (as = admin, query?) => (await get(as, query)).body.items;
const ids = (items) => items.map(({ id }) => id);
const inPublic = async () => (await publicComments(post.slug)).items;
const change = (as, id, fields) => request(as, 'PATCH', at(id), fields);
const close = (as, closed = true) =>
  request(as, 'PUT', `/api/posts/${post.id}/discussion`, { closed });
const setStatus = ({ uid }, status) =>
  node(`members/${uid}/status`).set(status);
const stored = async () =>
  (await document('comments/any').parent.where('post', '==', post.id).get())
    .size;
const titles = async (as) => (await noticesOf(as)).map(({ title }) => title);

test('a comment is for members unless its writer shows it, and replies keep to one level', async () => {
  const quiet = await say(writer);
  const open = await say(writer, { public: true });
  const reply = await say(other, { answers: open, public: true });
  const further = await say(author, { answers: reply });
  expect(await list(writer)).toMatchObject([
    { id: open, reply: false, own: true, shownPublicly: true },
    { id: reply, uid: other.uid, reply: true, own: false, to: null },
    { id: further, reply: true, to: other.name, shownPublicly: false },
    { id: quiet, shownPublicly: false },
  ]);
  expect(ids(await inPublic())).toEqual([open, reply]);
  expect(ids(await list(admin, `thread=${(await list())[3].thread}`))).toEqual([
    quiet,
  ]);
  expect(await get(undefined)).toMatchObject(refusal(401));
  expect(JSON.stringify(await search(open, []))).not.toContain(post.slug);
});

test('nobody is told of a comment or a reply by someone whom they have blocked', async () => {
  const block = (as, method) => request(as, method, `/api/blocks/${other.uid}`);
  const first = await say(writer);
  await Promise.all([block(writer, 'PUT'), block(author, 'PUT')]);
  await say(other, { answers: first });
  expect(await titles(writer)).toEqual([]);
  expect(await titles(author)).toEqual([expect.stringContaining(writer.name)]);
  await block(writer, 'DELETE');
  expect(await titles(writer)).toEqual([expect.stringContaining(other.name)]);
});

test('a reply is public only while all that it answers is', async () => {
  const quiet = await say(writer);
  expect(await send(other, { answers: quiet, public: true })).toMatchObject(
    refusal(409, 'for members'),
  );
  expect(
    await change(other, await say(other, { answers: quiet }), { public: true }),
  ).toMatchObject(refusal(409));

  const root = await say(writer, { public: true });
  const middle = await say(other, { answers: root, public: true });
  await say(author, { answers: middle, public: true });
  await change(other, middle, { public: false });
  expect(ids(await inPublic())).toEqual([root]);
  await change(other, middle, { public: true });
  expect(await inPublic()).toHaveLength(3);
  await change(writer, root, { public: false });
  expect(await inPublic()).toEqual([]);

  // Nor does a new comment under the old id bring them out.
  await request(writer, 'DELETE', at(root));
  await send(author, { public: true }, root);
  expect(await inPublic()).toMatchObject([{ name: author.name }]);
  expect(ids(await list())).toContain(middle);
});

test('names are the present ones, a hidden profile has no link, and a suspended writer is not shown', async () => {
  const id = await say(writer, { public: true });
  await say(other, { answers: id, public: true });
  expect((await inPublic())[0].handle).toBe(writer.name.replace(' ', ''));
  await changeProfile(writer, { displayName: 'Sample Renamed', hidden: true });
  expect((await inPublic())[0]).toMatchObject({
    name: 'Sample Renamed',
    handle: null,
  });
  await setStatus(writer, 'suspended');
  expect(await inPublic()).toEqual([]);
  expect(await list()).toMatchObject([{ name: other.name }]);
  expect(await titles(author)).toHaveLength(1);
  expect(await send(other, { answers: id })).toMatchObject(refusal(404));
  expect(await send(writer)).toMatchObject(refusal(403));
  expect(await get(writer)).toMatchObject(refusal(403));
});

test('the author and the writer who is answered each hear once', async () => {
  const id = await say(writer);
  await send(writer, { text: id }, id);
  await say(other, { answers: await say(author, { answers: id }) });
  expect(await stored()).toBe(3);
  expect(await titles(author)).toEqual([
    `${other.name} replied to you on “${post.title}”`,
    `${writer.name} commented on “${post.title}”`,
  ]);
  expect(await titles(writer)).toEqual([
    `${author.name} replied to you on “${post.title}”`,
  ]);
  expect((await list(author)).map(({ notice }) => notice)).toEqual([
    'comment',
    undefined,
    'comment-reply',
  ]);
});

test('only its writer changes a comment, and only the author or an administrator closes them', async () => {
  const id = await say(writer, { public: true });
  for (const as of [other, author, admin]) {
    expect(await change(as, id, { text: 'No' })).toMatchObject(refusal(403));
    expect(await send(as, {}, id)).toMatchObject(refusal(403));
    expect(await request(as, 'DELETE', at(id))).toMatchObject(refusal(403));
  }
  expect(
    await request(author, 'DELETE', `/api/admin/comments/${id}`),
  ).toMatchObject(refusal(403));
  expect(await close(writer)).toMatchObject(refusal(403));
  expect(await list()).toMatchObject([{ text: id, edited: false }]);

  await close(author);
  expect(await send(other)).toMatchObject(refusal(409, 'closed'));
  expect(await change(writer, id, { text: 'More' })).toMatchObject(
    refusal(409, 'closed'),
  );
  await change(writer, id, { public: false });
  expect(await inPublic()).toEqual([]);
  await close(admin, false);
  await change(writer, id, { text: 'More' });
  expect(await list()).toMatchObject([{ text: 'More', edited: true }]);

  await request(other, 'POST', '/api/reports', { kind: 'comment', target: id });
  const reported = async () =>
    JSON.stringify(
      (
        await document('reports/any').parent.where('target', '==', id).get()
      ).docs.map((each) => each.get('text')),
    );
  expect(await reported()).toBe('["More"]');
  await request(admin, 'DELETE', `/api/admin/comments/${id}`);
  expect([await list(), await reported()]).toEqual([[], '[]']);
  expect(await deedsOf(admin)).toEqual([
    `reopened the comments on a post by ${author.name}.`,
    `removed a comment by ${writer.name}.`,
  ]);
});

test('comments show nowhere while their post does not, and go with it', async () => {
  const id = await say(writer, { public: true });
  await say(other, { answers: id });
  async function expectHidden() {
    expect(await get(admin)).toMatchObject(refusal(404));
    expect(await send(writer)).toMatchObject(refusal(404));
    expect([await inPublic(), await titles(writer)]).toEqual([[], []]);
  }
  await setStatus(author, 'suspended');
  await expectHidden();
  await setStatus(author, 'active');
  const draft = (await edit(author, post, { draft: true })).body;
  await expectHidden();
  await sweepOrphans();
  await edit(author, draft, { title: 'Another title' });
  expect(await list()).toHaveLength(2);
  await remove(author, post);
  expect(await stored()).toBe(0);

  post = await publish(author);
  await say(writer);
  await request(admin, 'DELETE', `/api/admin/posts/${post.id}`);
  expect(await stored()).toBe(0);
});

async function sweepOrphans() {
  for (let after = null; after !== undefined;)
    after = await orphanedComments.run(after, null);
}

test('a comment is in its writer’s download, and goes with their account or the author’s', async () => {
  const word = unique();
  await say(other, { answers: await say(writer, { text: word }) });
  const zip = unzipSync((await request(writer, 'GET', '/api/account')).body);
  expect(
    JSON.parse(Buffer.from(zip['data.json']).toString()).comments,
  ).toMatchObject([{ text: word }]);
  while (!(await request(writer, 'DELETE', '/api/account')).body.done);
  expect(tracesOf({ ...writer, word }, await everythingStored())).toEqual([]);
  expect(await list()).toMatchObject([{ name: other.name, reply: true }]);

  while (!(await request(author, 'DELETE', '/api/account')).body.done);
  await publish(other, { id: post.id, title: post.title });
  expect(await list()).toEqual([]);
  await sweepOrphans();
  expect(await stored()).toBe(0);
});

test('comments come a page at a time, and have limits', async () => {
  const first = await say(writer, { public: true });
  const model = await storedDocument(`comments/${first}`);
  const replies = Array.from({ length: COMMENT_LIMITS.page + 5 }, unique);
  await Promise.all(
    replies.map((id, at) =>
      comments.create(id, {
        ...model,
        ...placeOf(id, at, model.thread),
        answers: first,
      }),
    ),
  );
  const { items, next } = (await get(other)).body;
  expect(items).toHaveLength(COMMENT_LIMITS.page);
  expect(ids([...items, ...(await list(other, `after=${next}`))])).toEqual([
    first,
    ...replies,
  ]);
  const later = await publicComments(
    post.slug,
    (await publicComments(post.slug)).next,
  );
  expect(ids(later.items)).toEqual(replies.slice(-6));

  expect(await send(writer, { text: ' \n' })).toMatchObject(
    refusal(400, 'required'),
  );
  expect(
    await send(writer, { text: 'a'.repeat(COMMENT_LIMITS.text + 1) }),
  ).toMatchObject(refusal(400, '4,000'));
  await node(`rateLimits/comments/${writer.uid}`).set(
    Object.fromEntries(
      replies.slice(0, COMMENT_LIMITS.perHour).map((id) => [id, Date.now()]),
    ),
  );
  expect(await send(writer)).toMatchObject(refusal(429, 'comments an hour'));
});
