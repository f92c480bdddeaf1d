import { newMember } from '@/testing/people';
import {
  changeProfile,
  directoryEntry,
  directoryPage,
  handleOf,
  ownProfile,
} from '@/testing/profiles';
import { refusal } from '@/testing/requests';
import { document, node } from '@/testing/stored';
import { publicProfile } from './server';

let owner, other;

beforeAll(async () => {
  other = await newMember();
});

beforeEach(async () => {
  owner = await newMember();
});

const publicView = async () => publicProfile(await handleOf(owner));

/** Every answer that describes the owner, whole, so that a leak in any field shows. */
async function answersHolding(text) {
  const answers = {
    form: await ownProfile(owner),
    ownRow: await directoryEntry(owner, owner),
    row: await directoryEntry(other, owner),
    list: await directoryPage(other, { q: owner.name }),
    public: await publicView(),
  };
  return Object.keys(answers).filter((name) =>
    JSON.stringify(answers[name]).includes(text),
  );
}

test.each([
  ['private', ['form', 'ownRow']],
  ['members', ['form', 'ownRow', 'row', 'list']],
  [undefined, ['form', 'ownRow', 'row', 'list']],
  ['everyone', ['form', 'ownRow', 'row', 'list', 'public']],
])(
  'with the audience %s, the email is in %j alone',
  async (emailAudience, expected) => {
    await changeProfile(owner, { emailAudience });
    expect(await answersHolding(owner.email)).toEqual(expected);
  },
);

test('a search does not confirm a hidden email', async () => {
  await changeProfile(owner, { emailAudience: 'private' });
  expect((await directoryPage(other, { q: owner.email })).body.items).toEqual(
    [],
  );
});

test('a stored field that the site does not know is in no answer', async () => {
  await document(`profiles/${owner.uid}`).update({ note: 'confidential' });
  expect(await answersHolding('confidential')).toEqual([]);
});

test('the sample bio and website are shown to nobody', async () => {
  expect(await answersHolding('sample bio')).toEqual([]);
  expect(await answersHolding('example.com')).toEqual([]);
  expect(await publicView()).toMatchObject({ bio: '', website: null });
  await changeProfile(owner, { bio: 'Peace', website: 'example.org' });
  expect(await publicView()).toMatchObject({
    bio: 'Peace',
    website: 'https://example.org/',
  });
});

test('a hidden profile has no address, old or new, but stays in the directory', async () => {
  const old = await handleOf(owner);
  await changeProfile(owner, {
    hidden: true,
    displayName: `${owner.name} Renamed`,
  });
  expect(await publicProfile(old)).toBeNull();
  expect(await publicView()).toBeNull();
  expect(
    (await directoryPage(other, { q: owner.name })).body.items,
  ).toMatchObject([{ uid: owner.uid, handle: null }]);
  await changeProfile(owner, { hidden: false });
  expect(await publicProfile(old)).toMatchObject({ uid: owner.uid });
});

test.each(['pending', 'suspended'])(
  'a %s member is shown to nobody',
  async (status) => {
    expect(await publicView()).toMatchObject({ uid: owner.uid });
    await node(`members/${owner.uid}/status`).set(status);
    expect(await publicView()).toBeNull();
    expect(await directoryEntry(other, owner)).toMatchObject(
      refusal(404, 'User not found.'),
    );
    expect((await directoryPage(other, { q: owner.name })).body.items).toEqual(
      [],
    );
  },
);
