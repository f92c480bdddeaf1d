import { LIMITS } from '@/lib/shared/limits';
import { nameIndex } from '@/lib/shared/text/name-search';
import { newMember, unique } from '@/testing/people';
import {
  changeProfile,
  directoryEntry,
  directoryPage,
} from '@/testing/profiles';
import { refusal } from '@/testing/requests';
import { document } from '@/testing/stored';

let member;

beforeAll(async () => {
  member = await newMember();
});

/** Profiles alone, as an import leaves them: far quicker to make than members. */
const store = (names) =>
  Promise.all(
    names.map(async (displayName) => {
      const uid = unique();
      await document(`profiles/${uid}`).set({
        displayName,
        ...nameIndex(uid, displayName),
      });
      return uid;
    }),
  );

async function pagesOf(q) {
  const pages = [];
  for (let after = ''; after !== null;) {
    const { body } = await directoryPage(member, { q, after });
    pages.push(body.items);
    after = body.next;
  }
  return pages;
}

const namesFor = async (q) =>
  (await pagesOf(q)).flat().map((row) => row.displayName);

test('paging gives each namesake once, and ends with the last of them', async () => {
  const name = unique();
  const uids = await store(Array(LIMITS.listPage).fill(name));
  expect(await pagesOf(name)).toHaveLength(1);

  uids.push(...(await store([name])));
  const pages = await pagesOf(name);
  expect(pages.map((page) => page.length)).toEqual([LIMITS.listPage, 1]);
  expect(pages.flat().map((row) => row.uid)).toEqual(uids.sort());

  const { body } = await directoryPage(member);
  expect(body.items.length).toBeLessThanOrEqual(LIMITS.listPage);
  const everyone = (await pagesOf('')).flat().map((row) => row.uid);
  expect(everyone.filter((uid) => uids.includes(uid))).toEqual(uids);
});

test('names are in order, whatever their case and accents', async () => {
  const first = unique();
  const names = [
    '',
    ' Aaron',
    ' ann',
    ' Ann Aaron',
    ' Émile',
    ' Eve',
    ' zoe',
    ' Σοφία',
  ].map((rest) => first + rest);
  await store(names.toReversed());
  expect(await namesFor(first)).toEqual(names);
});

test('a search matches the start of any word, ignoring case and accents', async () => {
  const last = unique();
  const [jose, sophia, thomas, long] = [
    'José-María',
    'Σοφία',
    'Ⲑⲱⲙⲁⲥ',
    'Hierotheopoulos',
  ].map((name) => `${name} ${last}`);
  await store([jose, sophia, thomas, long]);
  for (const [search, expected] of [
    ['MARIA jose', [jose]],
    ['  jo ', [jose]],
    ['ΣΟΦΙΑ', [sophia]],
    ['ⲑⲱ', [thomas]],
    ['hierotheopoulos', [long]],
    ['hierotheopoulis', []],
    ['aria', []],
  ])
    expect([search, await namesFor(`${search} ${last}`)]).toEqual([
      search,
      expected,
    ]);
  expect(await namesFor('σοφια')).toContain(sophia);
});

test('a name is found without its apostrophe, also as format 1 stored it', async () => {
  const last = unique();
  const as = await newMember();
  await changeProfile(as, { displayName: `Ann Ϟ’${last}` });
  expect(await namesFor(`Ϟ${last}`)).toEqual([`Ann Ϟ’${last}`]);
  await document(`profiles/${as.uid}`).update({
    namePrefixes: nameIndex(as.uid, `Ann Ϟ ${last}`).namePrefixes,
  });
  expect(await namesFor(`Ϟ${last}`)).toEqual([`Ann Ϟ’${last}`]);
});

test('after a rename, only the new name is found', async () => {
  const displayName = `Sample ${unique()}`;
  await changeProfile(member, { displayName });
  expect(await namesFor(displayName)).toEqual([displayName]);
  expect(await namesFor(member.name)).toEqual([]);
});

test('a profile with fields of the wrong type does not fail the page', async () => {
  const name = unique();
  const [uid] = await store([name]);
  await document(`profiles/${uid}`).update({
    bio: 5,
    links: ['a'],
    email: null,
  });
  expect(await pagesOf(name)).toMatchObject([
    [{ uid, bio: '', links: [], email: null }],
  ]);
});

test('an endless search and an unknown member are refused', async () => {
  expect(await directoryPage(member, { q: 'a'.repeat(5000) })).toMatchObject(
    refusal(400),
  );
  expect(await directoryEntry(member, { uid: unique() })).toMatchObject(
    refusal(404, 'User not found.'),
  );
});
