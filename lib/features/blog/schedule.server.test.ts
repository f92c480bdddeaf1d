import { GET as attention } from '@/app/api/attention/route';
import { GET as scheduling } from '@/app/api/scheduling/route';
import { listEvents } from '@/lib/platform/jobs/queues';
import { deleteOwnAccount } from '@/lib/site/account/deletion';
import { holdRestoredWork } from '@/lib/site/jobs/sweep';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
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
import { call, refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';
import { addPost } from './adding';

const MINUTE = 60_000;
const inMinutes = (minutes: number) =>
  new Date(new Date().getTime() + minutes * MINUTE).toISOString();

let author;
beforeAll(async () => {
  author = await newMember();
});
beforeEach(() => emptyQueues());
// Posts that are dated ahead of the true clock would head other tests' feeds.
const made = [];
afterEach(() =>
  Promise.all(made.splice(0).map((id) => remove(author, { id }))),
);

function schedule(fields = {}, as = author) {
  const id = unique();
  made.push(id);
  return publish(as, { id, title: id, publishAt: inMinutes(5), ...fields });
}

const after = (minutes: number, work) =>
  atTime(Date.now() + minutes * MINUTE, work);
const sweepIn = async (minutes: number) => (await after(minutes, sweep)).body;

const isPublic = async ({ title }) =>
  (await readPublicly(title)).status === 200;

test('a scheduled post is nowhere until its time, and then everywhere, once, dated then', async () => {
  const { body: picture } = await upload(author, { kind: 'blog' });
  const topic = unique();
  const content = `Peace.\n\n![A lamp](${picture.url}#40x30)`;
  const post = await schedule({ content, markdown: true, topics: [topic] });
  const caching = async () =>
    (await view(picture.url)).headers['cache-control'];

  await sweepIn(4);
  await call(scheduling, { as: author });
  expect(await placesShowing(post.title, author)).toEqual([]);
  expect(JSON.stringify(await storedValue('topicPosts'))).not.toContain(topic);
  expect(await caching()).toMatch(/^private/);

  const sweeps = await after(6, () => Promise.all([sweep(), sweep()]));
  expect(sweeps[0].body.done + sweeps[1].body.done).toBe(1);
  expect(await placesShowing(post.title, author)).toEqual(EVERYWHERE);
  expect(await caching()).toMatch(/^public/);
  expect((await open(author, post)).body).toMatchObject({
    slug: post.title,
    date: post.publishAt,
    publishAt: null,
    topics: [topic],
  });
  expect(await storedValue('jobs')).toBeNull();

  const { editor, publishAt } = post;
  expect(await edit(author, post, { editor, publishAt })).toMatchObject(
    refusal(409, 'published or changed'),
  );
});

test('it can be moved, edited by an older tab, published now, made a draft or deleted', async () => {
  const [moved, edited, now, draft, deleted] = await Promise.all(
    Array.from({ length: 5 }, () => schedule()),
  );
  await edit(author, moved, { publishAt: inMinutes(20) });
  await edit(author, edited, { content: 'Mended.', draft: true });
  const { body: early } = await edit(author, now);
  await edit(author, draft, { draft: true, publishAt: null });
  await remove(author, deleted);
  expect(early.date < now.publishAt).toBe(true);
  expect(Object.keys(await storedValue('jobs'))).toHaveLength(2);

  await sweepIn(6);
  expect((await readPublicly(edited.title)).body.content).toBe('Mended.');
  expect((await open(author, now)).body).toEqual(early);
  expect(await Promise.all([moved, draft, deleted].map(isPublic))).toEqual([
    false,
    false,
    false,
  ]);
  await sweepIn(21);
  expect(await isPublic(moved)).toBe(true);
});

test('a stale tab neither schedules again what another called off, nor publishes it', async () => {
  const post = await schedule();
  await edit(author, post, { draft: true, publishAt: null });
  expect(await edit(author, post, { publishAt: post.publishAt })).toMatchObject(
    refusal(409),
  );
  const draft = await schedule({ draft: true, publishAt: null });
  await edit(author, draft, { publishAt: inMinutes(5) });
  expect(await edit(author, draft)).toMatchObject(refusal(409));
});

test('it never appears if its author is suspended at the time, or has left', async () => {
  const [suspended, leaver] = await Promise.all([newMember(), newMember()]);
  const posts = [await schedule({}, suspended), await schedule({}, leaver)];
  const status = node(`members/${suspended.uid}/status`);
  await status.set('suspended');
  await deleteOwnAccount(leaver);
  expect(await sweepIn(6)).toMatchObject({ done: 2, failed: 0 });
  await status.set('active');
  await sweepIn(7);
  expect(await Promise.all(posts.map(isPublic))).toEqual([false, false]);

  const { body: missed } = await open(suspended, posts[0]);
  expect(missed.missed).toContain('not in good standing');
  const again = await edit(suspended, missed, { publishAt: inMinutes(9) });
  expect(again.body.missed).toBe('');
});

test('it does not overwrite a post that has since been published under its id', async () => {
  const other = await newMember();
  const post = await schedule();
  const theirs = await publish(other, { id: post.id });
  await sweepIn(6);
  expect((await open(other, theirs)).body).toEqual(theirs);
  await remove(other, theirs);
  expect((await open(author, post)).body.missed).toContain('Another post');
});

test('with no scheduler the author is told so, and a visit publishes what is due', async () => {
  process.env.JOBS_SECRET = '';
  const post = await schedule();
  expect((await call(scheduling, { as: author })).body.punctual).toBe(false);
  expect(await isPublic(post)).toBe(false);
  await after(6, () => call(attention, { as: author }));
  expect(await isPublic(post)).toBe(true);
});

test('after a restore, one whose time has passed waits for a person, and one to come does not', async () => {
  const [past, coming] = [
    await schedule(),
    await schedule({ publishAt: inMinutes(20) }),
  ];
  await after(6, holdRestoredWork);
  await sweepIn(21);
  expect([await isPublic(past), await isPublic(coming)]).toEqual([false, true]);
  expect(await listEvents('failingKey', 5)).toHaveLength(1);
});

test('an imported one appears under the name of an author who is no member', async () => {
  const id = unique();
  const arrival = {
    ...{ id, title: id, content: 'Peace.', markdown: true, topics: [] },
    ...{ picture: null, alt: '', editor: 'import', date: inMinutes(-60) },
    ...{ authorId: unique(), authorName: 'Sample Guest', state: 'scheduled' },
  };
  expect(await addPost(arrival)).toEqual(await addPost(arrival));
  await sweep();
  expect((await readPublicly(id)).body).toMatchObject({
    authorName: 'Sample Guest',
    date: arrival.date,
  });
});

test('a time that is past or has no zone is refused, as is an unfinished or published post', async () => {
  const publishAt = inMinutes(5);
  for (const [fields, words] of [
    [{ publishAt: inMinutes(-1) }, 'That time has passed.'],
    [{ publishAt: '2090-03-05T10:00:00' }, 'with its zone'],
    [{ publishAt, content: '', draft: true }, 'Content are required.'],
  ])
    expect(await save(author, fields)).toMatchObject(refusal(400, words));
  expect(
    await edit(author, await publish(author), { publishAt }),
  ).toMatchObject(refusal(400, 'published already'));
  expect(
    await edit(author, await schedule(), { content: '', draft: true }),
  ).toMatchObject(refusal(400, 'Content are required.'));
});
