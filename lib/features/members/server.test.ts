import { getAuth } from 'firebase-admin/auth';
import { DELETE as deleteAccount } from '@/app/api/account/route';
import { GET as log } from '@/app/api/admin/log/route';
import { GET as csv } from '@/app/api/admin/members.csv/route';
import { GET as members } from '@/app/api/admin/members/route';
import { POST as logIn } from '@/app/api/session/route';
import { welcome } from '@/lib/features/profiles/first-login';
import { logLine } from '@/lib/platform/audit/server';
import { emit } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import {
  deedsOf,
  newAdmin,
  onlyAdmin,
  setStanding,
  standingOf,
} from '@/testing/administration';
import { newAccount, newMember, unique } from '@/testing/people';
import { changeProfile } from '@/testing/profiles';
import { call, refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';

const LAST = refusal(409, 'The last administrator cannot be removed.');

describe('ADMIN_EMAILS', () => {
  let email;
  beforeEach(() => {
    email = `${unique()}@example.org`;
    process.env.ADMIN_EMAILS = `other@example.org, ${email.toUpperCase()}`;
  });
  afterEach(() => delete process.env.ADMIN_EMAILS);

  test('a listed address is an administrator at every login, so the owner cannot be locked out', async () => {
    const owner = await newMember({ email });
    expect(await standingOf(owner)).toBe('active admin');
    await setStanding(await newAdmin(), owner, {
      role: 'member',
      status: 'suspended',
    });
    expect(await standingOf(owner)).toBe('suspended member');
    await call(logIn, { as: owner });
    expect(await standingOf(owner)).toBe('active admin');
  });

  test('an address that is unconfirmed, or only typed into a profile, gives nothing', async () => {
    const claim = ({ uid, name }) => ({
      uid,
      name,
      email,
      emailVerified: false,
      photo: '',
    });
    const [stranger, member] = [await newAccount(), await newMember()];
    await expect(welcome(claim(stranger))).rejects.toThrow('not confirmed');
    expect(await storedValue(`members/${stranger.uid}`)).toBeNull();

    await welcome(claim(member));
    await changeProfile(member, { email });
    await call(logIn, { as: member });
    expect(await standingOf(member)).toBe('active member');
  });
});

describe('the last administrator', () => {
  test('cannot step down, be suspended or leave until another is named', async () => {
    const last = await onlyAdmin();
    await newMember({ role: 'admin', status: 'suspended' });
    expect(await setStanding(last, last, { role: 'faculty' })).toMatchObject(
      LAST,
    );
    expect(
      await setStanding(last, last, { status: 'suspended' }),
    ).toMatchObject(LAST);
    expect(await call(deleteAccount, { as: last })).toMatchObject(LAST);
    expect(await standingOf(last)).toBe('active admin');

    const heir = await newMember();
    await setStanding(last, heir, { role: 'admin' });
    expect(await deedsOf(last)).toEqual([
      `gave ${heir.name} the role Administrator.`,
    ]);
    await setStanding(last, last, { role: 'faculty' });
    expect(await standingOf(last)).toBe('active faculty');
  });

  test.each([
    [
      'demote each other',
      (as, other) => setStanding(as, other, { role: 'member' }),
    ],
    [
      'suspend each other',
      (as, other) => setStanding(as, other, { status: 'suspended' }),
    ],
    ['delete their accounts', (as) => call(deleteAccount, { as })],
  ])('remains when two %s at once', async (_, act) => {
    const pair = [await onlyAdmin(), await newAdmin()];
    const answers = await Promise.all([
      act(pair[0], pair[1]),
      act(pair[1], pair[0]),
    ]);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    const records = await Promise.all(
      pair.map(({ uid }) => storedValue(`members/${uid}`)),
    );
    expect(
      records.filter(
        (each) => each?.role === 'admin' && each.status === 'active',
      ),
    ).toHaveLength(1);
  });
});

test('a change of standing needs a real member, role and status', async () => {
  const [admin, member] = [await newAdmin(), await newMember()];
  for (const json of [
    { role: 'bishop' },
    { status: 'leaving' },
    { displayName: 'Other' },
  ])
    expect((await setStanding(admin, member, json)).status).toBe(400);
  expect(
    await setStanding(admin, { uid: 'unknown' }, { role: 'admin' }),
  ).toMatchObject(refusal(404));
  expect(await storedValue('members/unknown')).toBeNull();
});

test('a search finds even a suspended member, by name or by login address', async () => {
  const [as, word] = [await newAdmin(), unique()];
  const { uid, email } = await newMember({
    name: `Σοφία ${word}`,
    status: 'suspended',
  });
  const search = async (q) =>
    (await call(members, { as, query: { q } })).body.items;
  for (const q of [`σοφια ${word.slice(0, 5)}`, ` ${email.toUpperCase()} `])
    expect(await search(q)).toMatchObject([
      { uid, email, status: 'suspended' },
    ]);
  for (const q of [`${unique()}@example.org`, `${unique()}@@`])
    expect(await search(q)).toEqual([]);
});

describe('a search for part of an address', () => {
  async function pagesFor(q) {
    const [as, pages] = [await newAdmin(), []];
    for (let after = ''; after !== null;) {
      const { body } = await call(members, {
        as,
        query: { q, ...(after && { after }) },
      });
      pages.push(body.items.map(({ uid }) => uid));
      after = body.next;
    }
    return pages;
  }

  test('finds each member once, by the address that they log in with', async () => {
    const word = unique();
    const both = await newMember({
      name: `Sample ${word}`,
      email: `${word}@example.org`,
    });
    const within = await newMember({ email: `fr.${word}77@example.net` });
    await changeProfile(await newMember(), { email: `${word}@example.com` });
    await newAccount({ email: `never.${word}@example.org` });
    expect(await pagesFor(word.toUpperCase())).toEqual([
      [both.uid, within.uid],
    ]);
    expect(await pagesFor(`${word.slice(2)}77@exam`)).toEqual([[within.uid]]);
  });

  test('is paged, and reads one page of accounts at a request', async () => {
    const word = unique();
    const accounts = Array.from({ length: 1040 }, (_, index) => ({
      uid: `${word}${1000 + index}`,
      email: `${index}@${index % 20 === 0 ? word : 'example'}.org`,
    }));
    const wanted = accounts
      .filter((_, index) => index % 20 === 0)
      .map(({ uid }) => uid);
    const setMembers = (record) =>
      node('members').update(
        Object.fromEntries(wanted.map((uid) => [uid, record])),
      );
    const halves = [accounts.slice(0, 520), accounts.slice(520)];
    for (const half of halves) await getAuth().importUsers(half);
    await setMembers({ displayName: 'Sample', status: 'active' });
    const listing = jest.spyOn(getAuth(), 'listUsers');
    try {
      const pages = await pagesFor(`@${word}`);
      expect(pages.flat().sort()).toEqual(wanted);
      expect(Math.max(...pages.map(({ length }) => length))).toBe(
        LIMITS.listPage,
      );
      expect(listing).toHaveBeenCalledTimes(pages.length);
    } finally {
      listing.mockRestore();
      await setMembers(null);
      for (const half of halves)
        await getAuth().deleteUsers(half.map(({ uid }) => uid));
    }
  });
});

test('turning away is no suspension, in the log, the list or the export', async () => {
  const [as, person] = [
    await newAdmin(),
    await newMember({ status: 'pending' }),
  ];
  const listed = async () =>
    (await call(members, { as, query: { q: person.email } })).body.items[0];
  for (let tries = 0; tries < 2; tries++)
    await setStanding(as, person, { status: 'suspended' });
  expect(await listed()).toMatchObject({
    status: 'suspended',
    turnedAway: true,
  });
  expect(await changeProfile(person, { bio: 'Peace' })).toMatchObject(
    refusal(403),
  );
  expect(String((await call(csv, { as })).body)).toContain(
    `"${person.email}","Member","turned away"`,
  );

  await setStanding(as, person, { status: 'active' });
  await setStanding(as, person, { status: 'suspended' });
  expect(await listed()).not.toHaveProperty('turnedAway');
  expect(await deedsOf(as)).toEqual([
    `turned away ${person.name}.`,
    'exported the list of members.',
    `approved ${person.name}.`,
    `suspended ${person.name}.`,
  ]);
});

test('the export holds every member, and no cell of it is a formula', async () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', 'Σοφία, "the elder"'];
  const people = await Promise.all(
    Array.from({ length: LIMITS.listPage + 1 }, (_, index) =>
      newMember({
        name: names[index],
        email: `${index ? '' : '+'}${unique()}@example.org`,
      }),
    ),
  );
  const as = await newAdmin();
  const [heading, ...rows] = String((await call(csv, { as })).body).split(
    '\r\n',
  );
  expect(heading).toBe('\ufeff"Name","Email","Role","Status","Joined"');
  const found = people.map(({ email }) =>
    rows.filter((row) => row.includes(email)),
  );
  expect(found.map(({ length }) => length)).toEqual(people.map(() => 1));
  expect(
    found.slice(0, names.length).map(([row]) => row.split('","')[0]),
  ).toEqual([`"'=1+1`, `"'+1`, `"'-1`, `"'@SUM(A1)`, '"Σοφία, ""the elder""']);
  expect(found[0][0]).toMatch(
    /,"'\+\w+@example.org","Member","active","\d{4}-\d\d-\d\d"$/,
  );
  expect(await deedsOf(as)).toEqual(['exported the list of members.']);
});

test('the log is paged, newest first, and keeps names and titles as text', async () => {
  const [as, member] = [
    await newAdmin(),
    await newMember({ name: '$& {member}' }),
  ];
  await emit(logLine(as, 'suspended {member}', member.uid));
  for (let count = 0; count < LIMITS.listPage; count++)
    await emit(logLine(as, 'created the event “{member}”'));
  const first = (await call(log, { as })).body;
  const second = (await call(log, { as, query: { after: first.next } })).body;
  expect([...first.items, second.items[0]].map(({ text }) => text)).toEqual([
    ...Array(LIMITS.listPage).fill(`${as.name} created the event “{member}”.`),
    `${as.name} suspended $& {member}.`,
  ]);
});
