import { zipSync } from 'fflate';
import { wordpressExport } from '@/testing/wordpress';
import { planOf } from './plan';
import { summaryOf } from './summary';
import { NO_UPLOADS, uploadsAmong } from './uploads/uploads';
import { filesInZip } from './uploads/zip';

const HOME = 'https://old.example.org';
const NO_TIME = '0000-00-00 00:00:00';
const AHEAD = '2090-01-01 09:00:00';

const plan = (items) => planOf(new Blob([wordpressExport(HOME, items)]));

test.each([
  [{}, 'published', '2019-03-04T10:00:00.000Z'],
  [{ gmt: NO_TIME, local: '2019-03-04 23:30:00' }, 'published', '2019-03-04'],
  [{ status: 'future', gmt: AHEAD }, 'scheduled', '2090-01-01T09:00:00.000Z'],
  [{ gmt: AHEAD }, 'scheduled', '2090-01-01T09:00:00.000Z'],
  [
    { status: 'future', gmt: NO_TIME, local: AHEAD },
    'scheduled',
    '2090-01-01T14:00:00.000Z',
  ],
  [{ status: 'future', gmt: AHEAD, password: 'x' }, 'draft', null],
  [{ status: 'future' }, 'draft', '2019-03-04T10:00:00.000Z'],
  [
    { status: 'draft', gmt: NO_TIME, local: '2019-03-04 23:30:00' },
    'draft',
    null,
  ],
  ...['pending', 'private', 'members-only', ''].map((status) => [
    { status },
    'draft',
    '2019-03-04T10:00:00.000Z',
  ]),
  [{ password: '0' }, 'draft', '2019-03-04T10:00:00.000Z'],
])('%j comes in as %s, dated %s', async (item, state, date) => {
  const fiveHoursBehind = { id: 2, local: '2019-03-04 05:00:00' };
  const { posts } = await plan([{ id: 1, ...item }, fiveHoursBehind]);
  expect(posts[0]).toMatchObject({ state, date });
});

test('the plan counts what will happen, and gives the reason for what is skipped', async () => {
  const made = await plan([
    { id: 1, content: '<img src="/a.jpg">' },
    { id: 1, title: 'Twin' },
    { id: 2, status: 'future', login: 'guest' },
    { id: 3, status: 'trash' },
    { id: 4, type: 'page' },
    { id: 5, type: 'product' },
  ]);
  expect(summaryOf(made, NO_UPLOADS)).toEqual([
    '1 post will be published.',
    '1 post will be kept from the public, among the drafts.',
    '1 post among those had been scheduled for a time that has now passed.',
    '1 page will wait among the drafts under Pages, for you to publish.',
    expect.stringContaining('1 picture will be missing'),
  ]);
  expect(made.authors.map(({ name }) => name)).toEqual([
    'Sample Author',
    'guest',
  ]);
  expect(made.skipped.map(({ what, reason }) => `${what}: ${reason}`)).toEqual([
    'post “Twin”: an earlier post in the file has the same number',
    'post “Sample 3”: it was in the trash',
    '1 “product” item: only posts and pages are imported',
  ]);
});

const whole = wordpressExport(HOME, [{ id: 1, title: 'Café' }]);

test.each([
  ['', 'empty'],
  ['{"blogPosts":{}}', 'not a WordPress export'],
  ['<!DOCTYPE html><html><body>Log in</body></html>', 'not a WordPress export'],
  [
    '<rss><channel><item><title>A feed</title></item></channel></rss>',
    'not a WordPress export',
  ],
  [whole.slice(0, -60), 'cut off'],
  [whole.replace('</item>', '</iten>'), 'damaged at line 2'],
  [Buffer.from(whole, 'latin1'), 'not UTF-8'],
  [zipSync({ 'a.xml': Buffer.from(whole) }), 'Unpack it'],
])('bad file %# is refused with its cause', async (bytes, words) => {
  await expect(planOf(new Blob([bytes]))).rejects.toThrow(words);
});

test.each([
  `\ufeff\n\n${whole}`,
  whole.replaceAll('\n', '\r\n'),
  whole.replace(/(<\/?|xmlns:)wp\b/g, '$1ns0'),
])('file %#, as another program saved it, is the same export', async (text) => {
  const [saved, original] = await Promise.all(
    [text, whole].map((each) => planOf(new Blob([each]))),
  );
  expect(saved.posts).toEqual(original.posts);
});

test.each([
  ['2019/03/a-300x200.jpg', 'site/wp-content/uploads/2019/03/a.jpg'],
  ['2019/03/big-1024x768.jpg?w=600', 'uploads/2019/03/big-scaled.jpg'],
  ['2019/03/small.jpg', '2019/03/small-600x400.jpg'],
  ['2019/03/%CE%86.jpg', '2019/03/ά.JPG'.normalize('NFD')],
  ['2019/03/loose.jpg', 'loose.jpg'],
  ['2019/03/icon-16x16.png', '2019/03/icon-16x16.png'],
  ['2019/03/icon-32x32.png', null],
  ['2020/01/a.jpg', null],
  ['2019/03/twice.jpg', null],
])('the picture %s is the file %s', async (wanted, expected) => {
  const paths = [
    ...['site/wp-content/uploads/2019/03/a.jpg', '2019/03/a-300x200.jpg'],
    ...['uploads/2019/03/big-scaled.jpg', 'uploads/2019/03/big.jpg'],
    ...['2019/03/small-60x40.jpg', '2019/03/small-600x400.jpg'],
    ...['2019/03/ά.JPG'.normalize('NFD'), 'loose.jpg', 'twice.jpg'],
    ...['2019/03/icon.png', '2019/03/icon-16x16.png'],
  ];
  const zip = zipSync(
    Object.fromEntries(paths.map((path) => [path, Buffer.from(path)])),
  );
  const attachments = [
    ...['2019/03/loose.jpg', '2019/03/twice.jpg', '2020/01/twice.jpg'],
    ...['2019/03/icon-16x16.png', '2019/03/icon-32x32.png'],
  ].map((file, id) => ({ id, file }));
  const uploads = uploadsAmong(
    await filesInZip(new Blob([zip]), 'uploads.zip'),
    await plan(attachments),
  );
  const read = uploads(`${HOME}/wp-content/uploads/${wanted}`);
  expect(read && (await (await read()).text())).toBe(expected);
});
