import { DELETE } from '@/app/api/admin/sample-content/route';
import { GET } from '@/app/api/admin/getting-started/route';
import { commentPage } from '@/lib/features/comments/reading';
import { addComment } from '@/lib/features/comments/writing';
import { prayerPage } from '@/lib/features/prayer/listing';
import { unreadRooms } from '@/lib/features/rooms/reading';
import { currentContent } from '@/lib/platform/content/read';
import { activeMember } from '@/lib/platform/identity/server';
import { addSampleData } from '@/local/sample-data';
import { checkContent } from '@/scripts/doctor/content';
import { newAdmin } from '@/testing/administration';
import { changeFact, clearEdits } from '@/testing/facts';
import { call } from '@/testing/requests';
import { storedIn } from '@/testing/rooms';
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
      ...[
        'rooms/sample',
        'roomMessages/sample',
        'announcements/sample/content',
      ],
      ...['members/sample-member', 'members/sample-student'],
    ];
    const values = await Promise.all(paths.map(storedValue));
    return paths.filter((_, index) => values[index]);
  };
  const study = 'enrolments/foundations_sample-student';
  expect((await storedDocument(study)).ledger[0].cents).toBe(100_00);
  await node('messages/sample-1').update({ text: 'Mine.', editedAt: 1 });
  expect((await checklist()).hasSampleContent).toBe(true);

  await removeSampleContent({ uid: 'sample-member', role: 'admin' });
  expect(await left()).toEqual([
    'messages/sample-1',
    'members/sample-member',
    'members/sample-student',
  ]);
  for (const collection of ['events', 'comments', 'prayers'])
    expect(await storedDocument(`${collection}/sample`)).toBeUndefined();
  expect(await storedDocument(study)).toBeUndefined();

  await call(DELETE, { as });
  expect(await left()).toEqual(['messages/sample-1', 'members/sample-student']);
  expect((await checklist()).hasSampleContent).toBe(false);

  await node('messages/sample-1').remove();
  await call(DELETE, { as });
  expect(await left()).toEqual([]);
});

test('members see the sample room, comment and request, and what they add keeps the room and the post', async () => {
  await addSampleData();
  const member = await activeMember(as.uid);
  const texts = ({ items }) => items.map(({ text }) => text);
  expect(await unreadRooms(member)).toContainEqual(
    expect.objectContaining({ name: 'Sample room', unread: 1 }),
  );
  expect(texts(await prayerPage(member, { list: 'members' }))).toContainEqual(
    expect.stringContaining('sample request'),
  );
  expect(texts(await commentPage(member, 'sample-0', {}))).toEqual([
    expect.stringContaining('sample comment'),
  ]);

  const own = await storedIn('sample', as);
  await addComment(member, own, {
    post: 'sample-0',
    answers: null,
    text: 'Mine.',
    public: false,
  });
  await call(DELETE, { as });
  expect(await storedValue('rooms/sample/name')).toBe('Sample room');
  expect(Object.keys(await storedValue('roomMessages/sample'))).toEqual([own]);
  expect(texts(await commentPage(member, 'sample-0', {}))).toEqual(['Mine.']);
  expect((await checklist()).hasSampleContent).toBe(false);
});
