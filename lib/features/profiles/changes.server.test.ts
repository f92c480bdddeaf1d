import { LIMITS } from '@/lib/shared/limits';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { changeProfile, directoryEntry, ownProfile } from '@/testing/profiles';
import { refusal } from '@/testing/requests';
import { document, node, storedValue } from '@/testing/stored';
import { editTurns, profiles } from './records';

let member, other;

beforeAll(async () => {
  [member, other] = await Promise.all([newMember(), newMember()]);
});

const save = async (change) =>
  expect((await changeProfile(member, change)).status).toBe(200);
const shown = async () => (await directoryEntry(other, member)).body;

test('a change is tidied, stays text, and touches nothing else', async () => {
  const [before, others] = await Promise.all([member, other].map(ownProfile));
  const displayName = `Sample ${unique()}`;
  await save({
    displayName: ` ${displayName.replace(' ', '\t\n')} `,
    bio: ' <b>Peace</b>\r\nbe with you\0 ',
  });
  expect(await ownProfile(member)).toEqual({
    ...before,
    displayName,
    bio: '<b>Peace</b>\nbe with you',
  });
  expect(await storedValue(`members/${member.uid}`)).toMatchObject({
    displayName,
  });
  expect(await ownProfile(other)).toEqual(others);
});

test('the form can be saved as it was loaded, and its optional fields emptied', async () => {
  const loaded = await ownProfile(member);
  await save(loaded);
  expect(await ownProfile(member)).toEqual(loaded);
  await save({ bio: '', email: '', website: '', links: '' });
  expect(await shown()).toMatchObject({
    bio: '',
    email: null,
    website: null,
    links: [],
  });
});

test('untidy addresses become working links', async () => {
  await save({
    website: 'www.example.org',
    links: 'example.org, ,https://example.com,',
  });
  expect(await shown()).toMatchObject({
    website: 'https://www.example.org/',
    links: ['https://example.org/', 'https://example.com/'],
  });
});

test('a link keeps its own commas, however often it is saved', async () => {
  const links = [
    'https://en.wikipedia.org/wiki/Washington,_D.C.',
    'https://www.google.com/maps/@40.7128,-74.0060,17z',
  ];
  await save({ links: links.join(',') });
  await save(await ownProfile(member));
  expect((await shown()).links).toEqual(links);
});

test('changes that are made at once all hold, in every record', async () => {
  const as = await newMember();
  const names = [`Sample ${unique()}`, `Sample ${unique()}`];
  const answers = await Promise.all(
    [
      { displayName: names[0] },
      { appearOffline: true },
      { bio: 'Peace' },
      { hidden: true },
      { displayName: names[1] },
    ].map((change) => changeProfile(as, change)),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(5).fill(200));
  const { displayName, ...rest } = await ownProfile(as);
  expect(names).toContain(displayName);
  expect(rest).toMatchObject({
    appearOffline: true,
    bio: 'Peace',
    hidden: true,
  });
  expect(await storedValue(`members/${as.uid}`)).toMatchObject({
    displayName,
    handle: displayName.replace(' ', ''),
  });
});

test('edits are limited, and a choice about privacy never is', async () => {
  const as = await newMember();
  await changeProfile(as, { bio: 'Peace' });
  for (let count = 1; count < LIMITS.profileEditsPerHour; count++)
    await editTurns.require(as.uid, unique());
  expect(await changeProfile(as, { bio: 'More' })).toMatchObject(
    refusal(429, 'edit your profile 30 times'),
  );

  for (const change of [
    { appearOffline: true },
    { ...(await ownProfile(as)), hidden: true, email: '' },
  ])
    expect((await changeProfile(as, change)).status).toBe(200);

  // The profile was to be shown under a pen name, so without that it stays hidden.
  expect(
    await changeProfile(as, {
      displayName: 'Sample Pen',
      hidden: false,
      emailAudience: 'private',
    }),
  ).toMatchObject(refusal(429, 'What you chose to hide is hidden'));
  expect(await ownProfile(as)).toMatchObject({
    displayName: as.name,
    bio: 'Peace',
    email: '',
    hidden: true,
    emailAudience: 'private',
  });
});

test('a choice about privacy does not wait for another save', async () => {
  const as = await newMember();
  await profiles.locked(as.uid, () => changeProfile(as, { hidden: true }));
  expect((await ownProfile(as)).hidden).toBe(true);
});

test('a script that is already stored is never given out as a link', async () => {
  await document(`profiles/${member.uid}`).update({
    website: 'javascript:alert(1)',
    links: 'JavaScript:alert(1), example.org, data:text/html;a.b',
    photoURL: 'javascript:alert(1)',
  });
  expect(await shown()).toMatchObject({
    website: null,
    links: ['https://example.org/'],
    photo: null,
  });
});

const link = (length) => 'example.org/'.padEnd(length, 'a');

test.each([
  ['displayName', LIMITS.displayName, (length) => unique().padEnd(length, 'ⲑ')],
  ['bio', LIMITS.bio, (length) => 'ⲑ'.repeat(length)],
  ['email', LIMITS.email, (length) => 'a@example.org'.padEnd(length, 'a')],
  ['website', LIMITS.link, link],
  ['links', LIMITS.link, link],
  ['links', LIMITS.links, (count) => Array(count).fill(link(20)).join(', ')],
])(
  '%s may reach its limit of %d and no further',
  async (field, limit, make) => {
    const value = make(limit);
    await save({ [field]: value });
    expect(
      await changeProfile(member, { [field]: make(limit + 1) }),
    ).toMatchObject(refusal(400, `at most ${limit.toLocaleString('en-US')}`));
    expect((await ownProfile(member))[field]).toBe(value);
  },
);

test.each([
  ['displayName', ' \n ', 'Display Name is required'],
  ['email', 'nobody', 'name@example.org'],
  ['email', 'margaret@gmail', 'missing its ending'],
  ['website', 'javascript:alert(1)', 'not a web address'],
  ['links', 'example.org, javascript:alert(1)', '“javascript:alert(1)”'],
  ['bio', 5, 'bio'],
  ['emailAudience', 'friends', 'emailAudience'],
])(
  '%s %j is refused by name, and nothing is saved',
  async (field, value, words) => {
    const before = await ownProfile(member);
    const answer = await changeProfile(member, {
      hidden: true,
      [field]: value,
    });
    expect(answer).toMatchObject(refusal(400, words));
    expect(Object.keys(answer.body.error.fields)).toEqual([field]);
    expect(await ownProfile(member)).toEqual(before);
  },
);

test.each(['role', 'status', 'uid', 'handle', 'photoURL', 'sortKey'])(
  'a member cannot set their %s',
  async (field) => {
    expect(await changeProfile(member, { [field]: 'admin' })).toMatchObject(
      refusal(400, `Unknown field: ${field}`),
    );
  },
);

test('appearing offline clears presence, and lasts until it is undone', async () => {
  const presence = `onlineUsers/${member.uid}`;
  const choice = () => storedValue(`members/${member.uid}/appearOffline`);
  await node(presence).set({ online: true, connections: { tab: Date.now() } });
  await save({ appearOffline: true });
  expect(await storedValue(presence)).toBeNull();
  await save({ bio: 'Away' });
  expect(await choice()).toBe(true);
  await save({ appearOffline: false });
  expect(await choice()).toBe(false);
});

describe('the photo', () => {
  const uploaded = async (as, kind = 'profile') =>
    (await upload(as, { kind })).body.url;

  test('is deleted when it is replaced or removed, and not before', async () => {
    const [first, second] = [await uploaded(member), await uploaded(member)];
    await save({ photo: first });
    await save({ photo: first, bio: 'Same photo' });
    expect((await view(first)).status).toBe(200);
    await save({ photo: second });
    expect((await shown()).photo).toBe(second);
    expect(await storedValue(`members/${member.uid}/photoURL`)).toBe(second);
    expect((await view(first)).status).toBe(404);
    await save({ photo: null });
    expect((await shown()).photo).toBeNull();
    expect((await view(second)).status).toBe(404);
  });

  test('must be a profile picture that the member uploaded', async () => {
    for (const photo of [
      await uploaded(other),
      await uploaded(member, 'message'),
      `/media/profileImages/${member.uid}/missing/image.jpg`,
      'https://example.org/a.png',
    ]) {
      expect(await changeProfile(member, { photo })).toMatchObject(
        refusal(400, 'not one that you uploaded'),
      );
    }
  });
});
