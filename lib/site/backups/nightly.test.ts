import { rmSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { closeAdmin } from '@/lib/firebase/admin';
import { bucketFile } from '@/lib/firebase/stored';
import { settings } from '@/lib/platform/config/server';
import { DAY_MS, HOUR_MS } from '@/lib/shared/time/lengths';
import { withClients } from '@/local/testing/clients';
import { spawnBackend } from '@/local/testing/spawn-backend.mjs';
import { temporaryFolder } from '@/local/testing/temporary-folder';
import { blankSettings } from '@/local/testing/test-settings';
import { fetchNightly, listNightly } from '@/scripts/backup/nightly';
import { saveBackup } from '@/scripts/backup/save';
import { verifyBackup } from '@/scripts/backup/verify';
import { checkBackups } from '@/scripts/doctor/backups';
import { command, outcome, printedBy } from '@/scripts/testing/command';
import { everything } from '@/scripts/testing/everything';
import { newAdmin } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { emptyQueues, stopClock, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { noticesOf } from '@/testing/notices';
import { newMember } from '@/testing/people';
import { backupContents } from '@/testing/release/backup-contents';
import { refusal } from '@/testing/requests';
import { document, node, storedFiles, storedValue } from '@/testing/stored';
import { SHELF } from './format';
import { continueBackup } from './making';
import { BACKUPS_PATH } from './schema';
import { contentsOf, keptBackups, PLACES } from './shelf';
import { NIGHTLY, readState } from './state';

// These follow one site through its nights, and so run in order, on a backend of their own.

const folder = temporaryFolder();
const DATA_DIR = path.join(folder, 'site');
let backend, admin, member, asLocal;

const store = (name: string, text = name) =>
  bucketFile(name).save(text, {
    resumable: false,
    metadata: { metadata: { firebaseStorageDownloadTokens: 'sample-token' } },
  });
const status = async () => (await request(admin, 'GET', BACKUPS_PATH)).body;
const goTo = (time: number) => jest.setSystemTime(time);
const toNextNight = async () => goTo((await readState()).dueAt + 60_000);
const filePrototype = () => Object.getPrototypeOf(bucketFile('any'));
const told = async (as, kind: string) =>
  (await noticesOf(as)).filter((notice) => notice.kind === kind);

let folders = 0;
async function fetched(name = 'latest') {
  const into = path.join(folder, String(folders++));
  await printedBy(() => fetchNightly(name, into));
  await verifyBackup(into);
  return into;
}

beforeAll(async () => {
  backend = await spawnBackend(DATA_DIR, {
    ...blankSettings(),
    LOCAL_FIRESTORE: 'built-in',
  });
  Object.assign(process.env, blankSettings(), backend.variables);
  // The same backend, taken for a hosted project.
  process.env.FIREBASE_WEBAPP_CONFIG = JSON.stringify(settings().project);
  asLocal = () =>
    jest.replaceProperty(process, 'env', {
      ...process.env,
      FIREBASE_WEBAPP_CONFIG: '',
    });
  [admin, member] = await Promise.all([newAdmin(), newMember()]);
  await emptyQueues(NIGHTLY);
  // In the past, so that their tokens outlast the nights.
  stopClock(Date.parse('2026-01-10T18:00Z'));
  await document('enquiries/a').set({ message: 'Γνῶσις\u2028🐟' });
  await node('blogDrafts/a/b').set({ title: 'A draft' });
  await Promise.all(
    [...'abcdefghij'].map((name) => store(`blogImages/${name}`)),
  );
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  jest.useRealTimers();
  await closeAdmin();
  await backend.kill();
  rmSync(folder, { recursive: true });
});

test('the first sweep only waits for the night, and until then the site says that nothing runs', async () => {
  expect((await status()).trouble).toContain('has never run');
  expect((await sweep()).body).toMatchObject({ done: 1, failed: 0 });
  expect(await storedFiles(SHELF)).toEqual([]);
  expect(await status()).toMatchObject({ kept: [], trouble: '' });
  expect(
    new Date((await readState()).dueAt).toLocaleTimeString('en-GB', {
      timeZone: 'America/Chicago',
    }),
  ).toBe('03:00:00');
});

test('made in the smallest steps, some cut off before they are recorded, it holds what "npm run backup" does', async () => {
  const { save } = filePrototype();
  let steps = 0;
  const saving = jest
    .spyOn(filePrototype(), 'save')
    .mockImplementation(function (...args) {
      return this.name === PLACES.progress && ++steps % 5 === 0
        ? Promise.reject(new Error('Cut off'))
        : save.apply(this, args);
    });
  const quiet = jest
    .spyOn(console, 'error')
    .mockImplementation(() => undefined);
  while (
    !(await continueBackup(0).catch(({ code }) =>
      expect(code).toBe('unavailable'),
    ))
  );
  saving.mockRestore();
  quiet.mockRestore();
  expect(steps).toBeGreaterThan(20);

  const byCommand = path.join(folder, 'by-command');
  await printedBy(() => saveBackup(byCommand));
  const nightly = await fetched();
  const contents = backupContents(nightly);
  for (const record of Object.values(contents)) delete record.copy;
  expect(contents).toEqual(backupContents(byCommand));
  expect(contents['database/blogDrafts/a']).toBeDefined();
  expect((await verifyBackup(nightly)).parts.database).toEqual(
    (await verifyBackup(byCommand)).parts.database,
  );
  expect((await status()).kept).toMatchObject([{ accounts: 2, files: 10 }]);
});

test('the next night copies only what is new, changed or damaged, and no backup', async () => {
  await store('blogImages/a', 'changed');
  await store('blogImages/new');
  await bucketFile('blogImages/b').delete();
  const { copy } = backupContents(await fetched())['files/blogImages/c'];
  await bucketFile(`${PLACES.copies}/${copy}`).save('damaged', {
    resumable: false,
    metadata: { metadata: { sha256: '0'.repeat(64) } },
  });
  await toNextNight();
  const saving = jest.spyOn(filePrototype(), 'save');
  await sweep();
  const copied = saving.mock.calls.filter((_, at) =>
    saving.mock.contexts[at].name.startsWith(PLACES.copies),
  );
  expect(copied.map(([bytes]) => String(bytes)).sort()).toEqual([
    'blogImages/c',
    'blogImages/new',
    'changed',
  ]);
  saving.mockRestore();
  const { kept, trouble, underWay } = await status();
  expect([kept.length, kept[0].files, trouble, underWay]).toEqual([
    2,
    10,
    '',
    false,
  ]);
  expect(await checkBackups()).toEqual([
    'ok',
    expect.stringContaining(kept[0].name),
  ]);
  expect(await printedBy(listNightly)).toContain(`${kept[1].name}  2 accounts`);
});

test('one that reads back wrong is not kept, administrators are told once, and the next hour mends it', async () => {
  const { save } = filePrototype();
  const saving = jest
    .spyOn(filePrototype(), 'save')
    .mockImplementation(function (bytes, options) {
      const isSpoilt =
        this.name.startsWith(PLACES.pieces) &&
        gunzipSync(bytes).includes('spoilt');
      return save.call(this, isSpoilt ? gzipSync('{}\n') : bytes, options);
    });
  const quiet = jest
    .spyOn(console, 'error')
    .mockImplementation(() => undefined);
  await document('enquiries/b').set({ message: 'spoilt' });
  const { dueAt } = await readState();
  // As if its first two tries had failed.
  const failAt = async (time: number) => {
    goTo(time);
    await node(`timedJobs/${NIGHTLY}/tries`).set(2);
    await sweep();
  };
  await failAt(dueAt + 60_000);
  const [notice] = await told(admin, 'backup-failed');
  expect(notice).toMatchObject({ unread: true, href: '/admin/backups' });
  await failAt(dueAt + HOUR_MS + 60_000);
  expect(await told(admin, 'backup-failed')).toEqual([notice]);
  expect(await told(member, 'backup-failed')).toEqual([]);
  expect(await status()).toMatchObject({
    kept: { length: 2 },
    trouble: expect.stringContaining('does not match its checksum'),
  });
  expect((await checkBackups())[0]).toBe('fix');

  saving.mockRestore();
  quiet.mockRestore();
  goTo(dueAt + 2 * HOUR_MS + 60_000);
  await sweep();
  expect(await status()).toMatchObject({ kept: { length: 3 }, trouble: '' });
});

test.each(['/api/attention', '/api/health'])(
  'when the sweeps stop, a request for %s emails administrators, once',
  async (address) => {
    const mailbox = await openMailbox();
    await request(member, 'GET', address);
    expect(
      (await told(admin, 'jobs-stopped')).filter(({ unread }) => unread),
    ).toEqual([]);
    goTo(Date.now() + 3 * HOUR_MS);
    await request(member, 'GET', address);
    const notices = await told(admin, 'jobs-stopped');
    expect(notices).toMatchObject([{ unread: true }]);
    goTo(Date.now() + 60_000);
    await request(member, 'GET', address);
    expect(await told(admin, 'jobs-stopped')).toEqual(notices);
    await mailbox.close();
    expect(mailbox.messages).toMatchObject([
      {
        recipient: admin.email,
        subject: expect.stringContaining('has stopped'),
      },
    ]);
    expect((await status()).trouble).toContain('has stopped');
    await sweep();
    expect((await status()).trouble).toBe('');
  },
);

test('only an administrator sees them or asks for one, and nobody is served a byte of one', async () => {
  const editor = await newMember({ role: 'editor' });
  for (const [as, code] of [
    [undefined, 401],
    [member, 403],
    [editor, 403],
  ]) {
    expect(await request(as, 'GET', BACKUPS_PATH)).toMatchObject(refusal(code));
    expect(
      await request(as, 'POST', BACKUPS_PATH, { begin: true }),
    ).toMatchObject(refusal(code));
  }
  const names = await storedFiles(SHELF);
  for (const name of names) {
    const [{ metadata }] = await bucketFile(name).getMetadata();
    expect(metadata?.firebaseStorageDownloadTokens).toBeUndefined();
  }
  const ways = (name: string) => [
    `/media/${name}`,
    `/media/${encodeURIComponent(name)}`,
    ...['church/documents', 'recordings', 'blogImages/a/b'].flatMap((under) => {
      const up = encodeURIComponent(`${under.replace(/\w+/g, '..')}/${name}`);
      return [`/media/${under}/${up}`, `/media/${under}/${up}%00.pdf`];
    }),
    `/api/enrolments/a/files/${encodeURIComponent(`../../${name}`)}`,
    `/api/credentials/${encodeURIComponent(name)}/certificate`,
    `/api/icons/${encodeURIComponent(name)}`,
  ];
  for (const place of [PLACES.kept, PLACES.pieces, PLACES.copies])
    for (const address of ways(names.find((name) => name.startsWith(place))))
      for (const as of [undefined, admin])
        expect(
          `${address} ${(await request(as, 'GET', address)).status}`,
        ).toMatch(/ 40[14]$/);
});

test('"npm run restore" takes one, with a folder’s safeguards, and leaves the backups and their record alone', async () => {
  const { name } = (await keptBackups()).at(-1);
  await expect(fetched('../progress')).rejects.toThrow(
    `No backup is named "../progress"`,
  );
  await bucketFile(PLACES.progress).save('{}', { resumable: false });
  const ofBackups = async () => {
    const { files } = await withClients(backend.variables, everything);
    delete files[PLACES.progress];
    return [
      Object.entries(files).filter(([file]) => file.startsWith(SHELF)),
      await storedValue('backupState'),
    ];
  };
  const before = await ofBackups();
  const restore = (...flags: string[]) =>
    command(['restore', '--nightly', name, ...flags], { env: { DATA_DIR } });

  expect(await restore()).toEqual(outcome(1, '--overwrite'));
  expect(await restore('--overwrite')).toEqual(
    outcome(0, 'The restore is complete.'),
  );

  expect(String(await bucketFile('blogImages/a').download())).toBe(
    'blogImages/a',
  );
  expect(await storedFiles('blogImages')).toEqual(
    [...'abcdefghij'].map((each) => `blogImages/${each}`),
  );
  expect((await document('enquiries/b').get()).exists).toBe(false);
  expect(await storedValue('blogDrafts/a/b/title')).toBe('A draft');
  expect(await ofBackups()).toEqual(before);
  expect(await storedFiles(SHELF)).not.toContain(PLACES.progress);
});

test('thinning deletes old backups and what only they needed, and the rest is whole', async () => {
  await bucketFile('blogImages/b').delete();
  goTo(Date.now() + 91 * DAY_MS);
  await sweep();
  const kept = await keptBackups();
  expect(kept).toMatchObject([{ files: 9 }]);
  expect(await storedFiles(PLACES.copies)).toHaveLength(9);
  expect(await storedFiles(PLACES.pieces)).toHaveLength(
    (await contentsOf(kept[0].name)).pieces.length,
  );
  const { copy } = backupContents(await fetched())['files/blogImages/a'];

  await store(`${PLACES.copies}/${copy}`, 'damaged');
  await expect(fetched()).rejects.toThrow(
    'which holds "blogImages/a", does not match',
  );
});

test('a local site makes up for no night that it missed, and keeps only the latest', async () => {
  asLocal();
  const [{ name }] = await keptBackups();
  goTo((await readState()).dueAt + 6 * HOUR_MS);
  await sweep();
  expect(await keptBackups()).toMatchObject([{ name }]);
  await toNextNight();
  await sweep();
  expect(await keptBackups()).toMatchObject([
    { name: expect.not.stringContaining(name) },
  ]);
});
