import { writeFileSync } from 'node:fs';
import * as web from 'firebase/database';
import {
  caughtUp,
  databaseForEachTest,
  keysOf,
  valueWhere,
} from './testing/harness';
import { connectWire, unsignedToken } from './testing/wire';

const database = databaseForEachTest();
const DENIED = /permission.denied/i;
let admin;

beforeEach(async () => {
  admin = database.admin();
  await admin
    .ref('members')
    .set({ mary: { status: 'active' }, thomas: { status: 'active' } });
});

const latest = (client, count = 50) =>
  web.query(
    web.ref(client, 'messages'),
    web.orderByChild('timestamp'),
    web.limitToLast(count),
  );

function say(client, fields = {}, stamp = web.serverTimestamp()) {
  const message = {
    uid: 'mary',
    text: 'Peace',
    timestamp: web.serverTimestamp(),
    ...fields,
  };
  return web.update(web.ref(client), {
    'messages/one': message,
    'lastSent/mary': stamp,
  });
}

test('a valid multi-path write is allowed, and so is deleting it', async () => {
  const mary = database.web('mary');
  await say(mary);
  expect(keysOf(await web.get(latest(database.web('thomas'))))).toEqual([
    'one',
  ]);
  await expect(web.remove(web.ref(mary, 'messages/one/text'))).rejects.toThrow(
    DENIED,
  );
  await web.remove(web.ref(mary, 'messages/one'));
  expect((await admin.ref('messages').get()).exists()).toBe(false);
});

test.each([
  ['a visitor', () => say(database.web())],
  ['another member', () => say(database.web('thomas'))],
  [
    'a missing claim',
    () => say(database.web('mary', { email_verified: false })),
  ],
  ['a long text', () => say(database.web('mary'), { text: 'x'.repeat(21) })],
  ['a missing field', () => say(database.web('mary'), { text: null })],
  ["the client's own time", () => say(database.web('mary'), { timestamp: 1 })],
  ['a wrong sibling path', () => say(database.web('mary'), {}, 1)],
  ['an unknown field', () => say(database.web('mary'), { extra: 1 })],
  [
    'a field named like a built-in',
    () => say(database.web('mary'), { constructor: 1 }),
  ],
])('a write is refused whole for %s', async (_reason, write) => {
  await expect(write()).rejects.toThrow(DENIED);
  expect(keysOf(await admin.ref().get())).toEqual(['members']);
});

test('string methods and wildcards are judged', async () => {
  const client = database.web();
  const link = (id, address) =>
    web.set(web.ref(client, `links/${id}`), address);
  await link('home', 'https://example.org/');
  await expect(link('Home', 'https://example.org/')).rejects.toThrow(DENIED);
  await expect(link('home', 'http://example.org/')).rejects.toThrow(DENIED);
  await expect(link('home', 'https://example.org')).rejects.toThrow(DENIED);
});

test('rules see the query', async () => {
  const mary = database.web('mary');
  const notes = (...steps) =>
    web.get(
      web.query(web.ref(mary, 'notes'), web.orderByChild('owner'), ...steps),
    );
  await web.get(latest(mary));
  await expect(web.get(latest(mary, 51))).rejects.toThrow(DENIED);
  await expect(web.get(web.ref(mary, 'messages'))).rejects.toThrow(DENIED);
  await notes(web.equalTo('mary'), web.limitToFirst(5));
  await expect(
    notes(web.equalTo('thomas'), web.limitToFirst(5)),
  ).rejects.toThrow(DENIED);
  await expect(notes(web.startAt('mary'), web.limitToFirst(5))).rejects.toThrow(
    DENIED,
  );
  await expect(notes(web.equalTo('mary'), web.limitToLast(5))).rejects.toThrow(
    DENIED,
  );
});

test('firebase-admin is subject to rules when it acts as someone', async () => {
  const mary = database.admin({
    databaseAuthVariableOverride: { uid: 'mary' },
  });
  expect((await mary.ref('members/mary/status').get()).val()).toBe('active');
  await expect(mary.ref('members/thomas').once('value')).rejects.toThrow(
    DENIED,
  );
  const nobody = database.admin({ databaseAuthVariableOverride: null });
  await expect(nobody.ref('members/mary').get()).rejects.toThrow(DENIED);
});

test('a transaction on unreadable data is refused', async () => {
  const running = web.runTransaction(
    web.ref(database.web(), 'members'),
    () => 1,
  );
  await expect(running).rejects.toThrow(DENIED);
});

test('a suspension cancels that member’s listener before it hears any more', async () => {
  const clients = [database.web('mary'), database.web('thomas')];
  const heard = clients.map((client) => {
    const events = [];
    web.onValue(
      latest(client),
      (snapshot) => events.push(snapshot.size),
      (error) => events.push(error.code),
    );
    return events;
  });
  await Promise.all(clients.map(caughtUp));
  await admin
    .ref()
    .update({ 'members/mary/status': 'suspended', 'messages/a/timestamp': 1 });
  await Promise.all(clients.map(caughtUp));
  expect(heard).toEqual([
    [0, 'PERMISSION_DENIED'],
    [0, 1],
  ]);
});

test('onDisconnect is judged when it is registered and again when it fires', async () => {
  const mary = database.web('mary');
  const parting = (path) => web.onDisconnect(web.ref(mary, path));
  await expect(parting('online/thomas').remove()).rejects.toThrow(DENIED);
  await web.set(web.ref(mary, 'online/mary'), true);
  await parting('online/mary').remove();
  await parting('open/gone').set(true);
  await admin.ref('members/mary/status').set('suspended');
  web.goOffline(mary);
  await valueWhere(admin.ref('open/gone'), Boolean);
  expect((await admin.ref('online/mary').get()).val()).toBe(true);
});

describe('tokens', () => {
  const cancelled = { a: 'c', b: { p: 'members/mary' } };

  async function listenAsMary() {
    const wire = await connectWire(database.port);
    await wire.request('auth', { cred: unsignedToken({ sub: 'mary' }) });
    await wire.request('q', { p: '/members/mary' });
    await wire.request('q', { p: '/open' });
    await wire.takePushes();
    return wire;
  }

  test.each([
    ['expired_token', unsignedToken({ sub: 'mary', exp: 1 })],
    ['invalid_token', unsignedToken({ sub: 'mary' }, { alg: 'RS256' })],
    ['invalid_token', unsignedToken({})],
    ['invalid_token', 'nonsense'],
  ])('%s grants nothing (%#)', async (status, cred) => {
    const wire = await connectWire(database.port);
    expect((await wire.request('auth', { cred })).s).toBe(status);
    expect((await wire.request('g', { p: '/members/mary' })).s).toBe(
      'permission_denied',
    );
  });

  test('signing out cancels the listeners that needed the token', async () => {
    const wire = await listenAsMary();
    await wire.request('unauth', {});
    await admin.ref('members/mary/name').set('Mary');
    expect(await wire.takePushes()).toEqual([cancelled]);
  });

  test('a token that runs out is withdrawn', async () => {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    const wire = await listenAsMary();
    const [expire] = timers.mock.calls.findLast(
      ([, delay]) => delay > 3_500_000,
    );
    expire();
    const expired = {
      a: 'ac',
      b: { s: 'expired_token', d: expect.any(String) },
    };
    expect(await wire.takePushes()).toEqual([expired, cancelled]);
  });
});

test.each([
  [{ a: { '.read': 'newData.exists()' } }, /at \/a: .*newData/],
  [{ a: { '.raed': true } }, /at \/a: .*\.raed/],
  [{ a: { '.read': 'data.val().matches(/\\S/)' } }, /at \/a: .*emulator/],
  [{ a: { '.read': 'data.val().matches(/[^\\s]/)' } }, /at \/a: .*emulator/],
  [{ a: { '.read': "query.endAt <= 'z'" } }, /at \/a: .*only with ==/],
  [{ a: { '.read': "'a' < (query.startAt)" } }, /at \/a: .*only with ==/],
  [{ $a: {}, $b: {} }, /second wildcard/],
])('the rules %j stop the server from starting', async (rules, reason) => {
  const rulesFile = database.file('rules.json');
  writeFileSync(rulesFile, JSON.stringify({ rules }));
  await expect(database.start({ rulesFile })).rejects.toThrow(reason);
});
