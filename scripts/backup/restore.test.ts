import { cpSync, existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { withClients } from '../../local/testing/clients';
import { spawnBackend } from '../../local/testing/spawn-backend.mjs';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { blankSettings } from '../../local/testing/test-settings';
import { backupContents } from '../../testing/release/backup-contents';
import { command, outcome } from '../testing/command';
import { everything } from '../testing/everything';

// Made by the first release. Every later one must restore it, so it is never made again.
const FIXTURE = path.join(__dirname, 'testing/format-1');

const folder = temporaryFolder();
const env = { DATA_DIR: path.join(folder, 'site') };
let backend;
let restored;
const contents = () => withClients(backend.variables, everything);

beforeAll(async () => {
  backend = await spawnBackend(env.DATA_DIR, {
    ...blankSettings(),
    LOCAL_FIRESTORE: 'built-in',
  });
});
afterAll(async () => {
  await backend.kill();
  rmSync(folder, { recursive: true });
});

test('a damaged backup is refused before a site is even opened', async () => {
  const damaged = path.join(folder, 'damaged');
  cpSync(FIXTURE, damaged, { recursive: true });
  rmSync(path.join(damaged, 'files'), { recursive: true });
  const DATA_DIR = path.join(folder, 'untouched');
  expect(await command(['restore', damaged], { env: { DATA_DIR } })).toEqual(
    outcome(1, 'is missing. Nothing was written.'),
  );
  expect(existsSync(DATA_DIR)).toBe(false);
});

// These follow one site through its life, and so run in order.
test('a restore that is killed is marked as unfinished, and a second run finishes it', async () => {
  expect(
    await command(['restore', FIXTURE], { env, killAt: 'Restored 2 accounts' }),
  ).toEqual(outcome(null, 'Using the local site that is running'));
  expect(await command(['backup', path.join(folder, 'half')], { env })).toEqual(
    outcome(1, 'has not finished'),
  );
  expect(await command(['restore', FIXTURE], { env })).toEqual(
    outcome(0, 'Finishing a restore that was interrupted'),
  );

  restored = await contents();
  const { accounts, documents, files, nodes } = restored;
  expect(Object.keys(accounts)).toEqual(['sample-member', 'sample-student']);
  expect(accounts['sample-member']).toMatchObject({
    email: 'sample-member@example.org',
    emailVerified: true,
    providerData: [{ providerId: 'google.com', uid: '1001' }],
  });
  expect(Object.keys(documents).sort()).toEqual([
    'handles/samplemember',
    'handles/samplestudent',
    'profiles/sample-member',
    'profiles/sample-student',
  ]);
  expect(documents['profiles/sample-member']).toMatch(
    /timestampValue: {\s+nanos: 5000/,
  );
  expect(files).toEqual({
    'blogImages/sample.svg': expect.objectContaining({
      contentType: 'image/svg+xml',
      cacheControl: 'private',
    }),
  });
  expect(Object.keys(nodes.messages)).toEqual(['sample-0', 'sample-1']);
  expect(nodes.blogPosts['sample-1'].title).toBe('Sample post: Γνῶσις');
  expect(nodes.postSlugs['sample-post-γνῶσις'].post).toBe('sample-1');
  expect(nodes.locks).toBeUndefined();
});

test('format 2 is restored too, with a room’s messages each on a line of its own', async () => {
  const second = path.join(__dirname, 'testing/format-2');
  expect(await command(['restore', second, '--overwrite'], { env })).toEqual(
    outcome(0, 'The restore is complete.'),
  );
  const { nodes, files } = await contents();
  expect(nodes.roomMessages['sample-room']).toMatchObject({
    'sample-2': { text: 'A sample message in a room.' },
    'sample-3': { text: 'A sample answer.' },
  });
  expect(Object.values(nodes.followers)).toMatchObject([
    { email: 'sample-follower@example.org' },
  ]);
  expect(files).toEqual(restored.files);
});

test('a restore, even one that is killed, undoes nobody’s wish to be left alone', async () => {
  const second = path.join(__dirname, 'testing/format-2');
  const [follower] = Object.keys((await contents()).nodes.followers);
  const kept = {
    formerFollowers: { [follower]: { followed: true } },
    listSecret: 'a'.repeat(64),
    signingKeys: { stop: 'b'.repeat(64) },
  };
  const refusals = { discreet: true, weekly: false };
  const write = (changes) =>
    withClients(backend.variables, ({ database }) =>
      database.ref().update(changes),
    );
  await write({
    ...kept,
    followers: null,
    noticeChoices: {
      'sample-member': {
        ...refusals,
        channels: { announcement: 'none', mention: 'email' },
      },
      'joined-later': refusals,
    },
  });

  const restore = ['restore', second, '--overwrite'];
  await command(restore, { env, killAt: 'Restored 2 accounts' });
  expect(await command(restore, { env })).toEqual(
    outcome(0, 'Finishing a restore that was interrupted'),
  );
  const { nodes } = await contents();
  expect(nodes.followers).toBeUndefined();
  expect(nodes).toMatchObject(kept);
  expect(nodes.noticeChoices).toEqual({
    'sample-member': { ...refusals, channels: { announcement: 'none' } },
  });
  expect(nodes.locks).toBeUndefined();
  await write({
    formerFollowers: null,
    listSecret: null,
    signingKeys: null,
    noticeChoices: null,
  });
});

test('a site with data is replaced only when told, and then holds just the backup', async () => {
  await withClients(
    backend.variables,
    async ({ auth, firestore, database, bucket }) => {
      await auth.deleteUser('sample-student');
      await auth.createUser({ email: 'sample-student@example.org' });
      await auth.updateUser('sample-member', { displayName: 'Renamed' });
      await firestore.doc('profiles/sample-member').update({ added: true });
      await firestore.doc('enquiries/later').set({ name: 'Later' });
      await database.ref().update({ 'messages/later/text': 'Later', later: 1 });
      await bucket.file('later.txt').save('Later', { resumable: false });
    },
  );
  const changed = await contents();

  expect(await command(['restore', FIXTURE], { env })).toEqual(
    outcome(1, '--overwrite'),
  );
  expect(await contents()).toEqual(changed);
  expect(await command(['restore', FIXTURE, '--overwrite'], { env })).toEqual(
    outcome(0, 'The restore is complete.'),
  );
  expect(await contents()).toEqual(restored);
});

test('after the site is killed, a command ignores its old addresses and starts a backend', async () => {
  await backend.kill();
  const addresses = path.join(env.DATA_DIR, 'emulators.env');
  expect(existsSync(addresses)).toBe(true);

  const again = path.join(folder, 'again');
  expect(await command(['backup', again], { env })).toEqual(
    outcome(0, 'Starting the local backend'),
  );
  expect(existsSync(addresses)).toBe(false);
  const database = (backup) =>
    Object.entries(backupContents(backup))
      .filter(([name]) => name.startsWith('database/'))
      .sort(([a], [b]) => (a < b ? -1 : 1));
  expect(database(again)).toEqual(database(FIXTURE));
});
