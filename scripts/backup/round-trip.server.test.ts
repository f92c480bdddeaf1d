import { GeoPoint, Timestamp } from 'firebase-admin/firestore';
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { sendWholeCharacters } from '@/lib/firebase/whole-characters';
import { newAdmin } from '@/testing/administration';
import { changeFact, clearEdits } from '@/testing/facts';
import { newAccount, unique } from '@/testing/people';
import { COLLECTIONS, NODES as DECLARED } from '../../lib/site/records';
import { withClients } from '../../local/testing/clients';
import { spawnBackend } from '../../local/testing/spawn-backend.mjs';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import {
  blankSettings,
  runningServices,
} from '../../local/testing/test-settings';
import { emptyQueues } from '../../testing/jobs';
import { command, outcome } from '../testing/command';
import { everything } from '../testing/everything';

const id = unique();
const AWKWARD = 'Γνῶσις Ⲑⲱⲙⲁⲥ 🐟 "\\\n\u2028\u2029\r';
/** More than two pages, with keys that sort as numbers among those that sort as text. */
const MANY = Object.fromEntries(
  Array.from({ length: 450 }, (_, n) => [n % 2 ? `${id}${n}` : n + 9e8, n]),
);
const NODES = {
  [`chatState/${id}`]: { text: AWKWARD, list: [1, null, 3], off: false },
  // Longer than a frame of the database's socket, at an even and an odd offset.
  [`chatState/${id}-long`]: {
    text: `${'🐟'.repeat(9000)}.${'🐟'.repeat(9000)}`,
  },
  [`blogDrafts/${id}`]: { one: { title: AWKWARD }, two: 'no record' },
  [`a-${id}`]: 'a value at the top',
  [`new-${id}`]: { one: { deep: { deeper: 1.5 } } },
  [`zz-${id}`]: ['first', null, 'third'],
  [`locks/${id}`]: { holder: id },
  [`onlineUsers/${id}`]: { online: true },
  [`rateLimits/${id}`]: { turn: 1 },
  [`writing/${id}`]: { request: 1 },
  ...Object.fromEntries(
    Object.entries(MANY).map(([key, n]) => [`chatState/${key}`, { n }]),
  ),
};
const FILE = `blogImages/${id}/ά b:*?.webp`;

async function seed({ auth, firestore, database, bucket }) {
  const { uid } = await newAccount({ name: 'Σοφία' });
  await auth.setCustomUserClaims(uid, { note: '', level: 2 });
  await auth.createUser({ email: `${id}@example.org`, disabled: true });
  for (const { name } of COLLECTIONS) {
    await firestore.doc(`${name}/${id}`).set({
      text: AWKWARD,
      numbers: [1, -2.5, NaN, Infinity],
      at: new Timestamp(1_700_000_000, 123_456_000),
      where: new GeoPoint(26.05, 32.24),
      bytes: Buffer.from([0, 255]),
      other: firestore.doc('profiles/other'),
      nested: { nothing: null, looksTyped: ['timestamp', 1, 2], no: false },
    });
  }
  sendWholeCharacters();
  await database.ref().update(NODES);
  await bucket.file(FILE).save(randomBytes(70_000), {
    resumable: false,
    metadata: {
      contentType: 'image/webp',
      cacheControl: 'public, s-maxage=60',
      metadata: { firebaseStorageDownloadTokens: id },
    },
  });
}

const folder = temporaryFolder();
afterEach(clearEdits);
afterAll(() => rmSync(folder, { recursive: true }));

test('a backup restored into an empty site holds everything, edits and their history too, but the passing records', async () => {
  const DATA_DIR = path.join(folder, 'empty');
  const starting = spawnBackend(DATA_DIR, blankSettings());
  try {
    const admin = await newAdmin();
    for (const name of ['An earlier name', 'A later name'])
      await changeFact(admin, 'community', (church) => (church.name = name));
    await emptyQueues();
    await withClients(runningServices(), seed);
    const before = await withClients(runningServices(), everything);
    expect(
      await command(['backup', 'my backup'], {
        cwd: folder,
        env: { DATA_DIR: process.env.DATA_DIR },
      }),
    ).toEqual(outcome(0, `The backup is in ${path.join(folder, 'my backup')}`));

    const { variables } = await starting;
    expect(
      await command(['restore', 'my backup'], {
        cwd: folder,
        env: { DATA_DIR },
      }),
    ).toEqual(outcome(0, 'The restore is complete.'));

    const { locks, onlineUsers, rateLimits, writing } = before.nodes;
    const nodes = { ...before.nodes };
    for (const { name, passing } of DECLARED) if (passing) delete nodes[name];
    for (const passing of [locks, onlineUsers, rateLimits, writing])
      expect(passing[id]).toBeDefined();
    expect(before.files[FILE].cacheControl).toBe('public, s-maxage=60');
    expect(before.documents[`profiles/${id}`]).toContain('geoPointValue');
    expect(Object.values(before.documents).join()).toContain('An earlier name');
    expect(before.documents['contentState/site']).toContain('heads');
    expect(await withClients(variables, everything)).toEqual({
      ...before,
      nodes,
    });
  } finally {
    await (await starting).stop();
  }
});
