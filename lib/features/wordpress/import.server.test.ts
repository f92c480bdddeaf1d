import { blogDrafts } from '@/lib/features/blog/records';
import { publishedPost } from '@/lib/features/blog/published';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { AppError } from '@/lib/shared/errors';
import { deedsOf, newAdmin } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { clearPages, contentApi } from '@/testing/pages';
import { newMember, unique } from '@/testing/people';
import { canvas, view } from '@/testing/pictures';
import { edit, open, placesShowing, remove, save } from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { storedValue } from '@/testing/stored';
import { wordpressExport } from '@/testing/wordpress';
import { thisSite } from './client';
import { giveAll } from './give-all';
import { againstSite, planOf, skippedIn } from './plan';
import { runImport } from './run';
import { movedTo } from './server/addresses';
import { NO_UPLOADS } from './uploads/uploads';

// The browser's own client is used, and its requests go to the handlers as this person.
let mockAs;
async function mockSend(method: string, address: string, sent?: unknown) {
  const { status, body } = await request(mockAs, method, address, sent);
  if (status !== 200) throw new AppError(body.error.code, body.error.message);
  return body;
}
jest.mock('@/lib/platform/http/member-client', () => ({
  callApi: (...args) => mockSend(...args),
}));
jest.mock('@/lib/platform/http/upload', () => ({
  upload: async (address, file) =>
    mockSend(
      'PUT',
      `${address}?name=${file.name}`,
      Buffer.from(await file.arrayBuffer()),
    ),
}));

const AHEAD = '2090-01-01 09:00:00';
const PICTURE = '<img src="/wp-content/uploads/2019/03/bell.jpg" alt="A bell">';
const everyPicture = () => async () =>
  new Blob([await canvas().jpeg().toBuffer()]);

let home: string;
let word: string;
beforeAll(async () => (mockAs = await newAdmin()));
beforeEach(() => {
  word = unique();
  home = `https://${unique()}.example.org`;
});

async function imported(items, { uploads = NO_UPLOADS, member = '' } = {}) {
  const file = new Blob([wordpressExport(home, items)]);
  const plan = await againstSite(await planOf(file), thisSite);
  const author = plan.authors[0]?.id;
  const members = new Map(member ? [[author, member]] : []);
  const report = await runImport(plan, thisSite, { uploads, members });
  return { ...report, plan, author, standIn: `wp-${author}` };
}

const draftsOf = (uid: string) =>
  blogDrafts.query({ orderBy: 'updatedAt', last: 50 }, uid);
const pictureIn = ({ content }) => picturesIn(content)[0];
const caching = async (url: string) =>
  (await view(url)).headers['cache-control'];

test('a post keeps its date, author and topics, and each of its old addresses leads to it', async () => {
  const id = Date.now();
  await imported([
    {
      id,
      title: word,
      slug: `%ce%b3%ce%bd%cf%8e%cf%83%ce%b7-${word}`,
      content: 'One<!--nextpage-->Two',
      tags: [word],
      meta: { _wp_old_slug: `was-${word}` },
    },
  ]);
  const slug = `γνώση-${word}`;
  expect(await publishedPost(slug)).toMatchObject({
    title: word,
    authorName: 'Sample Author',
    date: '2019-03-04T10:00:00.000Z',
  });
  expect(JSON.stringify(await storedValue('topicPosts'))).toContain(word);
  for (const path of [
    `/moved/${id}`,
    `/2019/03/${slug}/`,
    `/2019/03/${encodeURIComponent(slug)}`,
    `/2019/03/${slug}/2`,
    `/2019/03/WAS-${word}`,
  ])
    expect(await movedTo(path)).toBe(`/posts/${encodeURIComponent(slug)}`);
  expect(await movedTo(`/2019/04/${slug}`)).toBeNull();
  expect(await deedsOf(mockAs)).toContain(
    `began an import from the WordPress site ${new URL(home).host}.`,
  );
});

test('what was not public stays so, pictures and topics too, until a scheduled post’s time', async () => {
  await emptyQueues();
  const kinds = [
    ...['draft', 'pending', 'private', 'trash', 'future'].map((status) => ({
      status,
    })),
    { password: 'secret' },
    { status: 'future', gmt: AHEAD, password: 'secret' },
    { status: 'future', gmt: AHEAD, title: `due${word}` },
  ];
  const { author, standIn } = await imported(
    kinds.map((kind, id) => ({
      id,
      title: word,
      slug: `${word}${id}`,
      content: PICTURE,
      tags: [word],
      ...kind,
    })),
    { uploads: everyPicture },
  );
  const drafts = await draftsOf(standIn);
  expect(drafts).toHaveLength(7);
  expect(await placesShowing(word, { uid: standIn })).toEqual([]);
  expect(JSON.stringify(await storedValue('topicPosts'))).not.toContain(word);
  expect(await caching(pictureIn(drafts[0]))).toMatch(/^private/);
  const leading = () =>
    Promise.all(kinds.map((_, id) => movedTo(`/2019/03/${word}${id}`)));
  expect((await leading()).filter(Boolean)).toEqual([]);
  const { items } = await mockSend('GET', '/api/admin/import/authors');
  expect(items.find(({ id }) => id === author)).toMatchObject({
    waiting: expect.arrayContaining([word]),
    moreWaiting: true,
  });

  await atTime(Date.parse('2090-01-01T09:01Z'), () => sweep());
  expect((await leading()).filter(Boolean)).toEqual([`/posts/due${word}`]);
  // Other tests expect their own posts to be the newest.
  const { id } = await publishedPost(`due${word}`);
  await mockSend('DELETE', `/api/admin/posts/${id}`);
  await emptyQueues();
});

test('a second run doubles nothing, spares edits and deletions, and adds pictures', async () => {
  const member = await newMember();
  const items = ['edited', 'deleted', 'changed', 'plain'].map((name, id) => ({
    id,
    slug: `${name}-${word}`,
    content: PICTURE,
  }));
  await imported(items, { member: member.uid });
  const read = (name: string) => publishedPost(`${name}-${word}`);
  const { body: before } = await open(member, await read('edited'));
  await edit(member, before, { content: 'My own words.' });
  const deleted = await read('deleted');
  await remove(member, deleted);
  const squatter = await newMember();
  await save(squatter, { id: deleted.id });

  items[2].content = 'Other words.';
  const again = await imported(items, { uploads: everyPicture });
  expect(again).toMatchObject({ imported: 0, completed: 1 });
  expect(skippedIn(again.plan).map(({ reason }) => reason)).toEqual(
    ['edited here', 'deleted here', 'changed in WordPress'].map(
      expect.stringContaining,
    ),
  );
  expect((await read('edited')).content).toBe('My own words.');
  expect((await read('changed')).content).toBe('A bell');
  expect(await movedTo(`/2019/03/deleted-${word}`)).toBeNull();
  expect(await caching(pictureIn(await read('plain')))).toMatch(/^public/);
  expect(await imported(items, { uploads: everyPicture })).toMatchObject({
    imported: 0,
    completed: 0,
  });
});

test('a lost answer doubles nothing, and a bad picture stops nothing', async () => {
  const addPost = thisSite.addPost;
  const twice = jest
    .spyOn(thisSite, 'addPost')
    .mockImplementation((...args) =>
      addPost(...args).then(() => addPost(...args)),
    );
  const report = await imported([{ id: 1, slug: word, content: PICTURE }], {
    uploads: () => async () => new Blob(['<html>']),
  });
  twice.mockRestore();
  expect(report).toMatchObject({
    imported: 1,
    skipped: [
      {
        what: 'picture “bell.jpg”',
        reason: expect.stringContaining('not a picture'),
      },
    ],
  });
  expect(await publishedPost(`${word}-2`)).toBeNull();
});

test('an author’s posts go to a member with their pictures and schedule, come back unless edited, and leave with the account', async () => {
  const [first, second] = [await newMember(), await newMember()];
  const { author, standIn } = await imported(
    [
      { id: 1, slug: word, content: PICTURE },
      { id: 2, status: 'private', title: 'Private' },
      { id: 3, status: 'future', gmt: AHEAD, title: 'Scheduled' },
    ],
    { uploads: everyPicture },
  );
  const oldPicture = pictureIn(await publishedPost(word));
  const waiting = await newMember({ status: 'pending' });
  await expect(giveAll(thisSite, author, waiting.uid)).rejects.toThrow(
    'good standing',
  );

  expect(await giveAll(thisSite, author, first.uid)).toEqual({
    given: 3,
    kept: 0,
  });
  const post = await publishedPost(word);
  expect(post).toMatchObject({
    authorName: first.name,
    date: '2019-03-04T10:00:00.000Z',
  });
  expect(pictureIn(post)).toContain(first.uid);
  expect(await caching(pictureIn(post))).toMatch(/^public/);
  expect((await view(oldPicture)).status).toBe(404);
  expect(await draftsOf(standIn)).toEqual([]);
  const jobsBy = async (uid: string) =>
    Object.values(await storedValue('jobs')).filter(
      ({ by, job }) => by === uid && job === 'publish-post',
    );
  expect([await jobsBy(standIn), await jobsBy(first.uid)]).toMatchObject([
    [],
    [{}],
  ]);

  const draft = (await draftsOf(first.uid)).find(
    ({ title }) => title === 'Private',
  );
  await edit(first, draft, { draft: true, content: 'My own words.' });
  expect(await giveAll(thisSite, author, null)).toEqual({ given: 2, kept: 1 });
  expect((await publishedPost(word)).authorName).toBe('Sample Author');
  expect((await deedsOf(mockAs)).slice(-2)).toEqual([
    `gave a WordPress author’s posts to ${first.name}.`,
    `took back a WordPress author’s posts from ${first.name}.`,
  ]);

  await giveAll(thisSite, author, second.uid);
  while (!(await request(second, 'DELETE', '/api/account')).body.done);
  expect(tracesOf({ ...second, word }, await everythingStored())).toEqual([]);
  expect(
    await imported([{ id: 1, slug: word, content: PICTURE }]),
  ).toMatchObject({ imported: 0 });
});

test('a post cannot bring in another person’s picture', async () => {
  const { author } = await imported([{ id: 1 }]);
  const arrival = {
    ...{ author, version: 'v', title: word, content: word, markdown: true },
    ...{ alt: '', topics: [], state: 'published', date: null, slug: '' },
    ...{
      addresses: [],
      missing: 0,
      picture: { url: '/media/blogImages/a/b/c' },
    },
  };
  const address = `/api/admin/import/posts/${word}`;
  expect(await request(mockAs, 'PUT', address, arrival)).toMatchObject(
    refusal(409),
  );
  expect(
    await request(await newMember(), 'PUT', address, {
      ...arrival,
      picture: null,
    }),
  ).toMatchObject(refusal(403));
  expect(await publishedPost(word)).toBeNull();
});

test('pages come in once, as drafts beside what is here, and an old address leads to one once it is published', async () => {
  await clearPages();
  const id = Date.now();
  const items = [
    {
      id,
      type: 'page',
      title: 'Our story',
      slug: 'about',
      content: '<h1>Then {and} now</h1>',
    },
    {
      id: id + 1,
      type: 'page',
      title: 'Bells',
      slug: word,
      content: `${PICTURE}\n\nThey ring.`,
    },
  ];
  const api = async (...args) => (await contentApi(mockAs, ...args)).body;
  async function drafts() {
    const { items } = await api('GET', 'drafts');
    const opened = await Promise.all(
      items.map(({ id }) => api('GET', `page-form?draft=${id}`)),
    );
    return opened
      .map(({ draft }) => draft)
      .sort((a, b) => a.title.localeCompare(b.title));
  }
  expect(await imported(items)).toMatchObject({ imported: 0, pages: 2 });
  expect(await imported(items)).toMatchObject({ pages: 0 });
  expect(await imported(items, { uploads: everyPicture })).toMatchObject({
    pages: 1,
  });
  const [bells, story, ...more] = await drafts();
  expect([bells.path, story.path, more]).toEqual([`/${word}`, '/about-2', []]);
  expect(await movedTo(`/2019/03/${word}/`)).toBeNull();

  for (const { page, id, at, ...words } of [bells, story])
    expect(
      await api('PUT', `pages/${page}`, { ...words, draft: { id, at } }),
    ).toHaveProperty('version');
  expect(await movedTo(`/2019/03/${word}/`)).toBe(`/${word}`);
  expect(await movedTo(`/moved/${id}`)).toBe('/about-2');
  expect(
    await caching(/\/media\/churchFiles[^#)]+/.exec(bells.body)[0]),
  ).toContain('public');
  await imported(items);
  expect(await drafts()).toEqual([]);
});
