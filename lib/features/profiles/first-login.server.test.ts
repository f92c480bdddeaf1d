import { POST } from '@/app/api/session/route';
import { LIMITS } from '@/lib/shared/limits';
import { newAccount, newMember, unique } from '@/testing/people';
import { changeProfile, directoryPage, handleOf } from '@/testing/profiles';
import { call } from '@/testing/requests';
import { document, node, storedDocument, storedValue } from '@/testing/stored';
import { PLACEHOLDER_PHOTO, SAMPLE_BIO, SAMPLE_WEBSITE } from './record';
import { publicProfile } from './server';

const logIn = async (as) => expect((await call(POST, { as })).status).toBe(200);
const profileOf = ({ uid }) => storedDocument(`profiles/${uid}`);
const recordOf = ({ uid }) => storedValue(`members/${uid}`);

test('the first login makes a profile from the account, and takes no role from the request', async () => {
  const photo = 'https://lh3.googleusercontent.com/a/sample';
  const person = await newAccount({ photo });
  const json = { role: 'admin', displayName: 'Someone Else' };
  expect((await call(POST, { as: person, json })).status).toBe(400);
  await logIn(person);
  expect(await profileOf(person)).toMatchObject({
    email: person.email,
    displayName: person.name,
    photoURL: photo,
    bio: SAMPLE_BIO,
    website: SAMPLE_WEBSITE,
  });
  expect(await recordOf(person)).toMatchObject({
    displayName: person.name,
    photoURL: photo,
    handle: person.name.replace(' ', ''),
    role: 'member',
    status: 'active',
  });
});

test('an account with no name or photo gets the fallbacks', async () => {
  expect(await profileOf(await newMember({ name: '' }))).toMatchObject({
    displayName: 'Anonymous',
    photoURL: PLACEHOLDER_PHOTO,
  });
});

test('an untidy or endless name is tidied and cut, never through a character', async () => {
  const fits = `Sample ${unique()}`.padEnd(LIMITS.displayName - 1, 'a');
  const person = await newMember({
    name: ` ${fits.replace(' ', '\n ')}😀 more`,
  });
  expect((await profileOf(person)).displayName).toBe(fits);
});

test('a later login changes neither profile nor standing', async () => {
  const person = await newMember({ role: 'faculty' });
  await changeProfile(person, {
    displayName: `Sample ${unique()}`,
    bio: '',
    email: '',
  });
  await node(`members/${person.uid}/status`).set('suspended');
  const state = () => Promise.all([profileOf(person), recordOf(person)]);
  const before = await state();
  await logIn(person);
  expect(await state()).toEqual(before);
});

test('a profile from before this site keeps every field, and can then be found', async () => {
  const person = await newAccount();
  const earlier = {
    displayName: `Earlier ${unique()}`,
    email: 'earlier@example.org',
    photoURL: 'https://example.org/150',
    bio: 'Written long ago.',
    links: 'example.org,example.com',
    unknownField: 7,
  };
  await document(`profiles/${person.uid}`).set(earlier);
  await logIn(person);
  expect(await profileOf(person)).toMatchObject(earlier);
  expect(await profileOf(person)).not.toHaveProperty('website');
  const found = { uid: person.uid, bio: earlier.bio, photo: null };
  expect(await publicProfile(earlier.displayName)).toMatchObject(found);
  expect(
    (await directoryPage(person, { q: earlier.displayName })).body.items,
  ).toMatchObject([found]);
});

test('a first login that was cut short finishes next time, under the same handle', async () => {
  const person = await newMember();
  const before = await recordOf(person);
  await node(`members/${person.uid}`).remove();
  await document(`profiles/${person.uid}`).update({ handle: '', sortKey: '' });
  await logIn(person);
  expect(await recordOf(person)).toEqual(before);
});

test('namesakes who first log in at once, each in two tabs, get one handle each', async () => {
  const name = unique();
  const people = await Promise.all([1, 2, 3].map(() => newAccount({ name })));
  await Promise.all([...people, ...people].map((person) => logIn(person)));
  const handles = await Promise.all(people.map(handleOf));
  expect(handles.toSorted()).toEqual([name, `${name}(2)`, `${name}(3)`]);
  expect(await Promise.all(handles.map(publicProfile))).toMatchObject(
    people.map(({ uid }) => ({ uid })),
  );
});
