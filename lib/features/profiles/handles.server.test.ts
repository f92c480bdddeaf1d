import { LIMITS } from '@/lib/shared/limits';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { newMember, unique } from '@/testing/people';
import { changeProfile, handleOf } from '@/testing/profiles';
import { document, node } from '@/testing/stored';
import { publicProfile } from './server';

test('Ann Marie and Ann-Marie keep their own addresses through renames', async () => {
  const last = unique();
  const [plain, second] = [`AnnMarie${last}`, `AnnMarie${last}(2)`];
  const spaced = await newMember({ name: `Ann Marie ${last}` });
  const hyphened = await newMember({ name: `Ann-Marie ${last}` });
  expect(await publicProfile(plain)).toMatchObject({
    uid: spaced.uid,
    handle: plain,
  });

  await changeProfile(spaced, { displayName: `Sophia ${last}` });
  const newcomer = await newMember({ name: `ann marie ${last}` });
  expect(await handleOf(newcomer)).toBe(`annmarie${last}(3)`);
  for (const address of [plain, `Sophia${last}`]) {
    expect(await publicProfile(address)).toMatchObject({
      uid: spaced.uid,
      handle: `Sophia${last}`,
    });
  }
  expect(await publicProfile(second)).toMatchObject({
    uid: hyphened.uid,
    handle: second,
  });

  await changeProfile(spaced, { displayName: spaced.name });
  expect(await publicProfile(`Sophia${last}`)).toMatchObject({
    uid: spaced.uid,
    handle: plain,
  });
});

describe('a member who keeps renaming', () => {
  const DAY = 86_400_000;
  const ownerOf = async (name) => (await publicProfile(name))?.uid;
  const claim = (name) => document(`handles/${name}`);
  const heldBy = async ({ uid }) =>
    (await claim('any').parent.where('uid', '==', uid).get()).size;
  async function rename(as, displayName) {
    await node(`rateLimits/profileEdits/${as.uid}`).remove();
    expect((await changeProfile(as, { displayName })).status).toBe(200);
    return handleOf(as);
  }

  test('holds only the present handle, the latest few and the one that people know', async () => {
    const [as, other] = await Promise.all([newMember(), newMember()]);
    const names = Array.from({ length: 12 }, unique);
    for (const name of names) expect(await rename(as, name)).toBe(name);

    expect(await heldBy(as)).toBe(LIMITS.oldHandles + 2);
    for (const name of [as.name, ...names.slice(-LIMITS.oldHandles - 1)])
      expect(await ownerOf(name)).toBe(as.uid);
    expect(await rename(other, names[0])).toBe(names[0]);
  });

  test('frees a handle that people know only after a rest, in which they alone can take it', async () => {
    const [first, ...later] = Array.from(
      { length: LIMITS.oldHandles + 2 },
      unique,
    );
    const [as, other] = await Promise.all([
      newMember({ name: first }),
      newMember(),
    ]);
    for (const [index, name] of later.entries()) {
      await rename(as, name);
      await claim(name).update({ takenAt: Date.now() - (9 - index) * DAY });
    }
    expect(await ownerOf(first)).toBeUndefined();
    expect(await ownerOf(later[0])).toBe(as.uid);
    expect(await rename(other, first)).toBe(`${first}(2)`);

    expect(await rename(as, first)).toBe(first);
    expect(await ownerOf(later[0])).toBeUndefined();
    await claim(later[0]).update({ restsUntil: Date.now() - 1 });
    expect(await rename(other, later[0])).toBe(later[0]);
    expect(await ownerOf(later[0])).toBe(other.uid);
  });
});

test('taking another’s name does not take their address', async () => {
  const [owner, other] = await Promise.all([newMember(), newMember()]);
  const handle = await handleOf(owner);
  await changeProfile(other, { displayName: owner.name });
  expect(await handleOf(other)).toBe(`${handle}(2)`);
  expect(await publicProfile(handle)).toMatchObject({ uid: owner.uid });
});

test.each([
  ['Σοφίας', 'Σοφίας'],
  ['Σοφία', 'Σοφία'],
  ['Ⲑⲱⲙⲁⲥ', 'Ⲑⲱⲙⲁⲥ'],
  ['Fr. John (Seminarian)', 'FrJohn(Seminarian)'],
  ['a/b?c#d%20', 'abcd20'],
])('%s has a working address, in any letter case', async (name, start) => {
  const last = unique();
  const person = await newMember({ name: `${name} ${last}` });
  const handle = start + last;
  const { pathname } = new URL(routes.profile(handle), 'http://localhost');
  for (const asked of [
    decodeSegment(pathname.split('/')[2]),
    handle.toUpperCase(),
    handle.normalize('NFD'),
    person.name,
  ])
    expect(await publicProfile(asked)).toMatchObject({
      uid: person.uid,
      handle,
    });
});

test('a name with no letters still has an address', async () => {
  const person = await newMember({ name: '🕊️ …' });
  expect(await publicProfile(await handleOf(person))).toMatchObject({
    uid: person.uid,
  });
});

test('an address that nobody has finds nobody', async () => {
  for (const asked of [
    unique(),
    '',
    '..',
    'a/b/c',
    '__x__',
    '\ud800',
    'ⲑ'.repeat(2000),
  ])
    expect(await publicProfile(asked)).toBeNull();
});
