import { authorPage, publishedPost } from '@/lib/features/blog/published';
import { ownerOfHandle } from '@/lib/features/profiles/handle-registry';
import { unique } from '@/testing/people';
import { document, node, storedDocument, storedValue } from '@/testing/stored';
import { command, outcome, printedBy } from '../testing/command';
import { migrate } from './migrate';
import { survey } from './survey';

const id = unique();
const [first, second] = [`z${id}`, `a${id}`];
const PROFILES = {
  [first]: { displayName: `Ann ${id}`, bio: 'Kept', unknown: 1 },
  [second]: { displayName: `Ann-${id}`, email: 'ann@example.org' },
};
const post = (fields) => ({
  title: id,
  content: 'Text',
  authorId: first,
  ...fields,
});
const NODES = {
  [`blogPosts/${id}-1`]: post({ date: '10/5/2021, 9:00:00 AM', mood: 'calm' }),
  [`blogPosts/${id}-2`]: post({ date: '9/30/2021' }),
  [`blogPosts/${id}-3`]: post({ date: 1640995200, slug: `Old/${id}` }),
  [`blogPosts/${id} odd`]: post({ title: `Odd ${id}`, date: '2020-01-01' }),
  [`blogPosts/${id}-untitled`]: post({ title: '' }),
  [`messages/${id}`]: {
    text: 'Hi',
    timestamp: '2021-01-01T00:00:00Z',
    likes: { a: true },
  },
  [`messages/${id}-timeless`]: { text: 'When?' },
  [`members/${second}`]: {
    displayName: 'Ann',
    role: 'faculty',
    status: 'suspended',
  },
};

beforeAll(async () => {
  for (const [uid, profile] of Object.entries(PROFILES))
    await document(`profiles/${uid}`).set(profile);
  for (const [place, value] of Object.entries(NODES))
    await node(place).set(value);
});

test('the doctor reports the records, and a dry run lists them, and neither writes', async () => {
  const before = await storedValue('/');
  const env = { DATA_DIR: process.env.DATA_DIR };
  const doctor = await command(['doctor'], { env });
  expect(doctor).toEqual(outcome(1, 'Storage answer.'));
  expect(doctor.output).toMatch(
    /fix +Run "npm run migrate" for \d+ profiles, \d+ posts, \d+ message/,
  );

  const output = await printedBy(() => migrate(true));
  expect(output).toContain(
    `Would give profile "${first}" a handle, a sort key, a member record.`,
  );
  expect(output).toContain(
    `Left message "${id}-timeless" as it is: it has no timestamp.`,
  );
  expect(output).toContain(`Left post "${id}-untitled" as it is`);
  expect(await storedValue('/')).toEqual(before);
  expect(await storedDocument(`profiles/${first}`)).toEqual(PROFILES[first]);
});

test('migrating makes every record show, loses nothing, and leaves nothing for a second run', async () => {
  await printedBy(() => migrate(false));

  expect(await ownerOfHandle(`Ann${id}`)).toBe(first);
  expect(await ownerOfHandle(`Ann${id}(2)`)).toBe(second);
  expect(await storedValue(`members/${first}`)).toMatchObject({
    handle: `Ann${id}`,
    role: 'member',
    status: 'active',
  });
  expect((await authorPage(first)).items.map(({ slug }) => slug)).toEqual([
    `old-${id}`,
    `${id}-2`,
    id,
    `odd-${id}`,
  ]);
  expect(await publishedPost(`odd-${id}`)).toMatchObject({ content: 'Text' });

  for (const [uid, profile] of Object.entries(PROFILES))
    expect(await storedDocument(`profiles/${uid}`)).toMatchObject(profile);
  const replaced = {
    [`blogPosts/${id}-3`]: {
      date: '2022-01-01T00:00:00.000Z',
      originalDate: 1640995200,
      slug: `old-${id}`,
      originalSlug: `Old/${id}`,
    },
    [`messages/${id}`]: {
      timestamp: 1609459200000,
      originalTimestamp: '2021-01-01T00:00:00Z',
    },
  };
  for (const [place, value] of Object.entries(NODES))
    expect(await storedValue(place)).toMatchObject({
      ...value,
      ...replaced[place],
    });
  expect((await survey()).needs).toEqual([]);
});
