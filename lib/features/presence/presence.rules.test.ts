import {
  goOffline,
  limitToFirst,
  limitToLast,
  onDisconnect,
  orderByChild,
  orderByKey,
  ref,
  serverTimestamp,
  startAt,
} from 'firebase/database';
import { under } from '@/lib/firebase/node-query';
import { LIMITS } from '@/lib/shared/limits';
import { newAccount, newMember } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';
import { SLOTS } from './schema';

const PHOTO = 'https://lh3.googleusercontent.com/a/sample';
const connected = [orderByChild('connections'), startAt('')];
const pathOf = ({ uid }) => `onlineUsers/${uid}`;

const heartbeat = (person, fields = {}, tab = 'a') =>
  under(pathOf(person), {
    displayName: person.name,
    photoURL: '',
    online: true,
    lastActive: new Date().toISOString(),
    [`connections/${tab}`]: serverTimestamp(),
    ...fields,
  });

const onClose = (browser, person, fields) =>
  onDisconnect(ref(browser.database, pathOf(person))).update(fields);

let member, other, browser;

beforeAll(async () => {
  [member, other] = await Promise.all([
    newMember({ photo: PHOTO }),
    newMember(),
  ]);
  browser = browserOf(member);
});

beforeEach(() => node(pathOf(member)).remove());

test('a member is listed for others while they have a connection', async () => {
  const onlooker = browserOf(other);
  const list = async () =>
    (await onlooker.read(
      'onlineUsers',
      ...connected,
      limitToFirst(LIMITS.onlineList),
    )) ?? {};
  await browser.write(heartbeat(member, { photoURL: PHOTO }));
  expect((await list())[member.uid]).toEqual({
    displayName: member.name,
    photoURL: PHOTO,
    online: true,
    lastActive: expect.any(String),
    connections: { a: expect.any(Number) },
  });
  await browser.write(
    under(pathOf(member), { online: false, 'connections/a': null }),
  );
  expect(await list()).not.toHaveProperty(member.uid);
  expect(await browser.read(pathOf(member))).toMatchObject({ online: false });
});

test('a tab that closes takes only its own connection with it', async () => {
  const tab = browserOf(member);
  await onClose(tab, member, { online: false, 'connections/b': null });
  await browser.write(heartbeat(member));
  await tab.write(heartbeat(member, {}, 'b'));
  const removed = node(`${pathOf(member)}/connections`).once('child_removed');
  // Answered only once the listener before it is in place.
  await storedValue(pathOf(member));
  goOffline(tab.database);
  expect((await removed).key).toBe('b');
  expect(await storedValue(`${pathOf(member)}/connections`)).toEqual({
    a: expect.any(Number),
  });
});

test.each([
  ['with no query', []],
  ['with no limit', connected],
  ['past the limit', [...connected, limitToFirst(LIMITS.onlineList + 1)]],
  [
    'past the limit from its end',
    [...connected, limitToLast(LIMITS.onlineList + 1)],
  ],
  ['in another order', [orderByKey(), limitToFirst(1)]],
])('nobody reads the list %s', (_, constraints) =>
  expectDenied(browser.read('onlineUsers', ...constraints)),
);

test.each([
  ['a visitor', () => undefined],
  ['an account with no member record', newAccount],
  ['a pending member', () => newMember({ status: 'pending' })],
  ['a suspended member', () => newMember({ status: 'suspended' })],
])('%s neither sees who is online nor appears', async (_, make) => {
  const person = await make();
  const outsider = browserOf(person);
  await expectDenied(
    outsider.read('onlineUsers', ...connected, limitToFirst(1)),
  );
  await expectDenied(outsider.read(pathOf(member)));
  await expectDenied(outsider.write(heartbeat(person ?? member)));
});

test('nobody writes or removes another’s presence, now or on closing', async () => {
  await browser.write(heartbeat(member));
  for (const stranger of [browserOf(), browserOf(other)]) {
    await expectDenied(stranger.write(heartbeat(member)));
    await expectDenied(stranger.write({ [pathOf(member)]: null }));
    await expectDenied(stranger.write({ onlineUsers: null }));
    await expectDenied(onClose(stranger, member, { 'connections/a': null }));
  }
});

test('a tab left open cannot show a member who chose to appear offline', async () => {
  const person = await newMember();
  const tab = browserOf(person);
  await tab.write(heartbeat(person));
  await node(`members/${person.uid}/appearOffline`).set(true);
  await expectDenied(tab.write(heartbeat(person)));
});

test.each([
  ['another name', { displayName: 'Someone Else' }],
  ['another photo', { photoURL: 'https://example.org/a.png' }],
  ['words for online', { online: 'yes' }],
  ['a number for lastActive', { lastActive: 5 }],
  ['an endless lastActive', { lastActive: 'a'.repeat(31) }],
  ['a heartbeat that never goes stale', { 'connections/a': 8e15 }],
  ['data in a connection', { 'connections/a': { a: 'b' } }],
  ['an unknown field', { role: 'admin' }],
])('presence with %s is refused', (_, fields) =>
  expectDenied(browser.write(heartbeat(member, fields))),
);

test('a member holds 16 connections and no more', async () => {
  const connections = (names: string[]) => ({
    [`${pathOf(member)}/connections`]: Object.fromEntries(
      names.map((name) => [name, serverTimestamp()]),
    ),
  });
  await browser.write(connections([...SLOTS]));
  for (const name of ['q', 'A', 'aa', 'browser-tab'])
    await expectDenied(browser.write(heartbeat(member, {}, name)));
  await expectDenied(
    browser.write(
      connections(Array.from({ length: 10_000 }, (_, index) => `c${index}`)),
    ),
  );
  expect(
    Object.keys(await storedValue(`${pathOf(member)}/connections`)),
  ).toHaveLength(16);
});

test('a connection that format 1 stored hinders no heartbeat, and can be cleared', async () => {
  const old = 'connections/browser-tab';
  await node(`${pathOf(member)}/${old}`).set(1);
  await browser.write(heartbeat(member));
  await browser.write(heartbeat(member, { [old]: null }));
  expect(await storedValue(`${pathOf(member)}/${old}`)).toBeNull();
});

test.each(['', '/connections'])(
  'text cannot stand in for onlineUsers/{uid}%s',
  (child) => expectDenied(browser.write({ [pathOf(member) + child]: 'text' })),
);
