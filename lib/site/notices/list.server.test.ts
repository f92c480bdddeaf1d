import { DELETE as deleteAccount } from '@/app/api/account/route';
import { GET as choices } from '@/app/api/notices/choices/route';
import { POST as read } from '@/app/api/notices/read/route';
import { GET as list } from '@/app/api/notices/route';
import { POST as report } from '@/app/api/reports/route';
import { POST as logIn } from '@/app/api/session/route';
import { decisionNotice } from '@/lib/features/studies/jobs';
import { channelOf, choicesOf } from '@/lib/platform/notices/choices';
import { defineNotice } from '@/lib/platform/notices/kind';
import { notices } from '@/lib/platform/notices/records';
import { markRead } from '@/lib/platform/notices/store';
import { emit, writeNodes } from '@/lib/platform/records/sequel';
import { onlyAdmin, setStanding } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime } from '@/testing/jobs';
import { choose, noticesOf, unreadCount } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { publish } from '@/testing/posts';
import { call, refusal } from '@/testing/requests';
import { node, storedDocument, storedValue } from '@/testing/stored';
import { decide, handIn, reach } from '@/testing/studies';
import * as z from 'zod';
import { pruningNotices } from './upkeep';

let admin;
beforeAll(async () => void (admin = await onlyAdmin()));
afterEach(() => jest.restoreAllMocks());

const titles = async (person) =>
  (await noticesOf(person)).map(
    ({ title, unread }) => `${unread ? '* ' : ''}${title}`,
  );
const stored = async ({ uid }) =>
  (await notices.page('of', { to: uid, limit: 100 })).items;
const admit = ({ uid }, id = unique()) =>
  emit(
    decisionNotice.tell({ program: 'foundations', index: 1 }, { to: uid, id }),
  );

const sample = (more) =>
  defineNotice({
    name: 'sample',
    label: 'Sample',
    usual: 'none',
    schema: z.null(),
    word: async () => null,
    ...more,
  });

test('each side of the seminary hears of the other’s acts, until they are dealt with or the role is lost', async () => {
  const teacher = await newMember({ role: 'faculty' });
  const student = await reach('applied', admin);
  expect(await titles(teacher)).toEqual([
    expect.stringMatching(`^\\* ${student.name} applied for .`),
  ]);
  await decide(admin, student, 'admitted', { message: 'Welcome.' });
  expect(await noticesOf(student)).toMatchObject([
    { detail: 'Welcome.', href: '/studies', unread: true },
  ]);

  await handIn(student);
  await handIn(student);
  expect(await titles(teacher)).toEqual([
    expect.stringMatching(`^\\* ${student.name} handed in work`),
    expect.stringMatching(`^${student.name} applied`),
  ]);
  expect([await unreadCount(teacher), await unreadCount(student)]).toEqual([
    1, 0,
  ]);
  await setStanding(admin, teacher, { role: 'member' });
  expect([await titles(teacher), await unreadCount(teacher)]).toEqual([[], 0]);
});

test('administrators hear once of a newcomer, and of a report; the newcomer hears of approval', async () => {
  await node('siteSettings/approval').set(true);
  const newcomer = await newMember().finally(() =>
    node('siteSettings/approval').remove(),
  );
  await call(read, { as: admin, json: { kind: 'newcomer' } });
  await call(logIn, { as: newcomer });
  expect((await titles(admin))[0]).toBe(`${newcomer.name} asked to join`);
  expect(await call(list, { as: newcomer })).toMatchObject(refusal(403));

  await setStanding(admin, newcomer, { status: 'active' });
  expect(await titles(newcomer)).toEqual(['* Your membership is approved']);
  const { id } = await publish(admin, { title: unique() });
  await call(report, { as: newcomer, json: { kind: 'post', target: id } });
  expect((await titles(admin))[0]).toBe('* A member reported a post');
});

test('the list is paged, and only its owner marks it, up to what they saw', async () => {
  const student = await reach('writing', admin);
  const staffMark = await storedValue('nudges/staff');
  await Promise.all(Array.from({ length: 26 }, () => admit(student)));
  expect(await storedValue('nudges/staff')).toBe(staffMark);
  const { items, next } = (await call(list, { as: student })).body;
  const rest = await call(list, { as: student, query: { after: next } });
  expect([items.length, rest.body.items.length]).toEqual([25, 2]);

  const [{ id, at }] = items;
  await call(read, { as: admin, json: { id } });
  expect((await noticesOf(student))[0].unread).toBe(true);
  await call(read, { as: student, json: { id } });
  expect((await noticesOf(student))[0].unread).toBe(false);

  await admit(student, 'later');
  await call(read, { as: student, json: { upTo: at } });
  expect(await unreadCount(student)).toBe(1);
  await decisionNotice.markRead(student.uid, 'later');
  await admit(student, 'later');
  expect(await unreadCount(student)).toBe(0);

  await decisionNotice.withdraw('later');
  expect(await stored(student)).toHaveLength(27);
  await atTime(Date.now() + 89 * 86_400_000, () => pruningNotices.run());
  expect(await stored(student)).toHaveLength(27);
  await atTime(Date.now() + 91 * 86_400_000, () => pruningNotices.run());
  expect(await stored(student)).toEqual([]);
});

test('a late read mark neither hides a renewed notice nor brings back a withdrawn one', async () => {
  const member = await newMember();
  const kind = sample({ subject: () => 'room' });
  await emit(kind.tell(null, { to: member.uid }));
  const before = await stored(member);
  await emit(kind.tell(null, { to: member.uid }));
  await markRead(before);
  expect(await stored(member)).toMatchObject([{ unread: true }]);
  await kind.withdraw('room', member.uid);
  jest.spyOn(console, 'warn').mockImplementation();
  await markRead(before);
  expect(await storedDocument(`notices/${before[0].id}`)).toBeUndefined();
});

test('telling many goes on where it failed, and tells nobody twice', async () => {
  const [first, second] = await Promise.all([newMember(), newMember()]);
  const audience = jest
    .fn(async (_data, _about, after) =>
      after
        ? { items: [second.uid, 'nobody'], next: null }
        : { items: [first.uid], next: 'more' },
    )
    .mockResolvedValueOnce({ items: [first.uid], next: 'more' })
    .mockRejectedValueOnce(new Error('Cut off'));
  const kind = sample({ audience });
  jest.spyOn(console, 'error').mockImplementation();
  await emit(kind.tell(null, { id: unique() }));
  await markRead(await stored(first));
  expect(await stored(second)).toEqual([]);
  await kind.hurry(1);
  expect([...(await stored(first)), ...(await stored(second))]).toMatchObject([
    { unread: false },
    { unread: true },
  ]);
});

test.each(['to', 'about'])(
  'no notice is left %s an account that is deleted while it is being made',
  async (side) => {
    const leaver = await newMember();
    const kind = sample();
    const telling = { to: admin.uid, [side]: leaver.uid };
    await emit(kind.tell(null, telling));
    await choose(leaver, { discreet: true });
    const { readMany } = notices;
    jest.spyOn(notices, 'readMany').mockImplementationOnce(async (ids) => {
      expect((await call(deleteAccount, { as: leaver })).body.done).toBe(true);
      return readMany(ids);
    });
    // In Firestore a deletion waits for the event's lease, so there the two cannot cross.
    await writeNodes({}, kind.tell(null, telling));
    expect(tracesOf(leaver, await everythingStored())).toEqual([]);
  },
);

test('earlier members get only what is addressed to them, until they choose more', async () => {
  const [earlier, newcomer] = await Promise.all([newMember(), newMember()]);
  await node(`noticeChoices/${earlier.uid}`).remove();
  await call(logIn, { as: earlier });
  async function hears({ uid }) {
    const chosen = await choicesOf(uid);
    const kind = { name: 'sample', usual: 'email' };
    return [
      channelOf(kind, chosen),
      channelOf({ ...kind, general: true }, chosen),
      chosen.weekly,
    ];
  }
  expect(await hears(newcomer)).toEqual(['email', 'email', true]);
  expect(await hears(earlier)).toEqual(['email', 'none', false]);

  await Promise.all([
    choose(earlier, { channels: { decision: 'weekly' } }),
    choose(earlier, { discreet: true }),
  ]);
  const { body } = await call(choices, { as: earlier });
  expect(body).toMatchObject({ weekly: true, discreet: true, email: '' });
  expect(body.kinds).toContainEqual(
    expect.objectContaining({ name: 'decision', channel: 'weekly' }),
  );
  expect(
    await request(earlier, 'PATCH', '/api/notices/choices', {
      channels: { enquiry: 'email' },
    }),
  ).toMatchObject(refusal(400, 'enquiry'));
});
