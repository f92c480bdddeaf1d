import { GeoPoint, Timestamp } from 'firebase-admin/firestore';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  watch,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { parse } from 'node:querystring';
import { THOROUGH } from '@/testing/thorough';
import { findGoogleFirestore } from './firestore/google';
import { SERVICE_VARIABLES } from './service';
import { withClients, type Clients } from './testing/clients';
import { spawnBackend } from './testing/spawn-backend.mjs';
import { temporaryFolder } from './testing/temporary-folder';
import { blankSettings } from './testing/test-settings';

jest.setTimeout(180_000);

const FIRESTORES = findGoogleFirestore()
  ? ['built-in', 'google']
  : ['built-in'];
const PICTURE = Buffer.from([0, 255, 1, 254]);
const PROFILE = {
  name: 'Σοφία',
  joined: new Timestamp(1_700_000_000, 123_000_000),
  links: [{ label: 'array', tags: ['timestamp', 1, 2] }],
  place: new GeoPoint(26.05, 32.24),
  seal: PICTURE,
  reach: Infinity,
  nothing: null,
  empty: {},
};

let dataDir;
let running = [];

beforeEach(() => {
  dataDir = temporaryFolder();
});

afterEach(async () => {
  await Promise.all(running.map((backend) => backend.kill()));
  running = [];
  rmSync(dataDir, { recursive: true });
});

/** A service whose address is given is not started, and each takes a second or two. */
const only = (service = 'no service') =>
  Object.fromEntries(
    SERVICE_VARIABLES.filter((name) => !name.includes(service)).map((name) => [
      name,
      '127.0.0.1:1',
    ]),
  );

async function start(firestore = 'built-in', others = {}) {
  const backend = await spawnBackend(dataDir, {
    ...blankSettings(),
    LOCAL_FIRESTORE: firestore,
    ...others,
  });
  running.push(backend);
  return backend;
}

/** Creates, changes and deletes something in every service. The last write to each holds `last`. */
async function writeEverywhere(
  { auth, firestore, bucket, database }: Clients,
  last = 'Omega',
) {
  await auth.createUser({ uid: 'gone' });
  await firestore.doc('profiles/gone').create({ name: 'Gone' });
  await bucket.file('gone').save('Gone', { resumable: false });
  await bucket
    .file('images/α/one.webp')
    .save('First draft', { resumable: false });
  await auth.createUser({ uid: 'sophia', email: 'sophia@example.org' });
  await firestore.doc('profiles/sophia').create(PROFILE);

  await auth.deleteUser('gone');
  await firestore.doc('profiles/gone').delete();
  await bucket.file('gone').delete();

  await Promise.all([
    auth.setCustomUserClaims('sophia', { title: last }),
    firestore.doc('profiles/sophia').update({ title: last }),
    bucket
      .file('images/α/one.webp')
      .save(PICTURE, { resumable: false, contentType: `x/${last}` }),
    database.ref('messages/one').set({ text: last }),
  ]);
}

async function expectEverything(
  { auth, firestore, bucket, database }: Clients,
  last = 'Omega',
) {
  expect((await auth.listUsers()).users).toMatchObject([
    {
      uid: 'sophia',
      email: 'sophia@example.org',
      customClaims: { title: last },
    },
  ]);
  const profiles = await firestore.collection('profiles').get();
  expect(profiles.docs.map((profile) => profile.data())).toEqual([
    { ...PROFILE, title: last },
  ]);
  const [files] = await bucket.getFiles();
  expect(files.map((file) => file.metadata)).toMatchObject([
    { name: 'images/α/one.webp', contentType: `x/${last}` },
  ]);
  expect(await files[0].download()).toEqual([PICTURE]);
  expect(readdirSync(path.join(dataDir, 'storage'))).toHaveLength(1);
  expect((await database.ref('messages').get()).val()).toEqual({
    one: { text: last },
  });
}

/** Resolves once every service has put its last write on the disk of its own accord. */
function everyServiceSaved(last: string) {
  return new Promise<void>((resolve) => {
    const watcher = watch(dataDir, check);
    function check() {
      const files = [
        'auth.jsonl',
        'firestore.jsonl',
        'storage.jsonl',
        'database.jsonl',
      ].map((name) => path.join(dataDir, name));
      if (
        files.every(
          (file) =>
            existsSync(file) && readFileSync(file, 'utf8').includes(last),
        )
      ) {
        watcher.close();
        resolve();
      }
    }
    check();
  });
}

describe.each(THOROUGH ? FIRESTORES : ['built-in'])(
  'on the %s Firestore',
  (firestore) => {
    const other = FIRESTORES.find((name) => name !== firestore) ?? firestore;

    test(`everything survives a stop, opens on the ${other} Firestore, is saved there unasked, and survives kill -9`, async () => {
      const first = await start(firestore);
      expect(first).toMatchObject({ firestore, wasEmpty: true });
      await withClients(first.variables, writeEverywhere);
      await first.stop();

      const second = await start(other);
      expect(second).toMatchObject({ firestore: other, wasEmpty: false });
      await withClients(second.variables, async (clients) => {
        await expectEverything(clients);
        await clients.auth.deleteUser('sophia');
        await clients.firestore.doc('profiles/sophia').delete();
        await writeEverywhere(clients, 'Amen');
      });
      await everyServiceSaved('Amen');
      await second.kill();

      await withClients((await start()).variables, (clients) =>
        expectEverything(clients, 'Amen'),
      );
    });
  },
);

test('after a restart, an open tab finds the same ports and is still signed in', async () => {
  const first = await start();
  const auth = `http://${first.variables.FIREBASE_AUTH_EMULATOR_HOST}`;
  const signIn = async () => {
    const token = JSON.stringify({
      sub: 'thomas',
      email: 'thomas@example.org',
    });
    const response = await fetch(
      `${auth}/identitytoolkit.googleapis.com/v1/accounts:signInWithIdp?key=local`,
      {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          requestUri: 'http://localhost',
          postBody: `providerId=google.com&id_token=${encodeURIComponent(token)}`,
        }),
      },
    );
    return response.json();
  };
  const { idToken, localId } = await signIn();
  await first.stop();

  const { variables } = await start();
  expect(variables).toEqual(first.variables);
  const announced = readFileSync(path.join(dataDir, 'emulators.env'), 'utf8');
  expect({ ...parse(announced, '\n') }).toEqual(variables);
  const verified = await withClients(variables, (admin) =>
    admin.auth.verifyIdToken(idToken, true),
  );
  expect(verified.uid).toBe(localId);
  expect((await signIn()).localId).toBe(localId);
});

test('a second copy on the same folder is refused in one line', async () => {
  await start('built-in', only());
  await expect(start()).rejects.toThrow(/^Another copy is using [^\n]+$/);
  expect(existsSync(path.join(dataDir, 'emulators.env'))).toBe(true);
});

test.each([
  'format.json',
  'auth.jsonl',
  'storage.jsonl',
  'firestore.jsonl',
  'database.jsonl',
])('a damaged %s is named and left alone', async (name) => {
  const file = path.join(dataDir, name);
  writeFileSync(path.join(dataDir, 'format.json'), '{"format":1}');
  writeFileSync(file, '{"half":');
  await expect(
    start('built-in', only(path.parse(name).name.toUpperCase())),
  ).rejects.toThrow(file);
  expect(readFileSync(file, 'utf8')).toBe('{"half":');
});

test('a folder in a later format is refused', async () => {
  writeFileSync(path.join(dataDir, 'format.json'), '{"format":2}');
  await expect(start()).rejects.toThrow('is in format 2');
});

test('a folder of other files is refused, and nothing is added to it', async () => {
  writeFileSync(path.join(dataDir, 'sermon.txt'), 'Beloved');
  await expect(start()).rejects.toThrow('holds other files');
  expect(readdirSync(dataDir)).toEqual(['sermon.txt']);
});
