import { DELETE } from '@/app/api/admin/sample-content/route';
import { GET } from '@/app/api/admin/getting-started/route';
import { currentContent } from '@/lib/platform/content/read';
import { addSampleData } from '@/local/sample-data';
import { checkContent } from '@/scripts/doctor/content';
import { newAdmin } from '@/testing/administration';
import { changeFact, clearEdits } from '@/testing/facts';
import { call } from '@/testing/requests';
import { document, node, storedDocument, storedValue } from '@/testing/stored';
import { removeSampleContent } from './sample-content';

let as;
beforeAll(async () => (as = await newAdmin()));
afterEach(clearEdits);

const checklist = async () => (await call(GET, { as })).body;
const chores = async () =>
  (await checklist()).groups.flatMap((group) => group.chores);
const doctor = async () =>
  (await checkContent(await currentContent())).map((each) => each.join(' '));

test('the checklist and the doctor list the same samples, and drop those that are confirmed', async () => {
  const before = await chores();
  expect(before.map(({ href }) => href)).toEqual(
    expect.arrayContaining([
      '/admin/facts/community?field=name',
      '/admin/facts/community?field=contact.sample',
      '/admin/facts/programs?field=0.awardIsSample',
    ]),
  );
  expect(await doctor()).toHaveLength(before.length);

  await changeFact(as, 'community', (church) => {
    church.contact = { email: 'office@union.test' };
    church.timeZone.sample = false;
    church.socialLinks = [];
  });
  const after = await chores();
  expect(after).toEqual(
    before.filter(({ href }) => !href.includes('/community')),
  );
  expect(await doctor()).toHaveLength(after.length);
});

test.each([
  ['the original has changed', 'hides that change', { over: 'earlier' }],
  ['can no longer be read', 'cannot be read', { json: '{}' }],
])('both say when %s', async (told, found, fields) => {
  await changeFact(
    as,
    'community',
    (church) => (church.name = 'Sample Church'),
  );
  expect((await checklist()).warnings).toEqual([]);
  const [head] = (await storedDocument('contentState/site')).heads;
  const revision = await storedDocument(`contentRevisions/${head}`);
  const id = `${head}-2`;
  await document(`contentRevisions/${id}`).set({ ...revision, ...fields });
  await document('contentState/site').set({ heads: [id] });
  jest.spyOn(console, 'error').mockImplementation(() => {});

  expect((await checklist()).warnings).toEqual([
    { label: expect.stringContaining(told), href: '/admin/facts/community' },
  ]);
  expect(await doctor()).toContainEqual(expect.stringContaining(found));
});

test('the sample content goes, but not what someone wrote, nor the account in use', async () => {
  await document('events/sample').delete();
  await addSampleData();
  const left = async () => {
    const paths = [
      ...['blogPosts/sample-0', 'blogPosts/sample-1', 'blogPosts/sample-2'],
      ...['messages/sample-0', 'messages/sample-1'],
      ...['members/sample-member', 'members/sample-student'],
    ];
    const values = await Promise.all(paths.map(storedValue));
    return paths.filter((_, index) => values[index]);
  };
  await node('messages/sample-1').update({ text: 'Mine.', editedAt: 1 });
  expect((await checklist()).hasSampleContent).toBe(true);

  await removeSampleContent({ uid: 'sample-member', role: 'admin' });
  expect(await left()).toEqual([
    'messages/sample-1',
    'members/sample-member',
    'members/sample-student',
  ]);
  expect(await storedDocument('events/sample')).toBeUndefined();

  await call(DELETE, { as });
  expect(await left()).toEqual(['messages/sample-1', 'members/sample-student']);
  expect((await checklist()).hasSampleContent).toBe(false);

  await node('messages/sample-1').remove();
  await call(DELETE, { as });
  expect(await left()).toEqual([]);
});
