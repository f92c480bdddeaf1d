import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { spawnBackend } from '../local/testing/spawn-backend.mjs';
import { collectionNames } from './collection-names.mjs';

/** Jest's global setup for the server tests: an empty backend, and no real project in reach. */
export default async function startBackend() {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'union-jest-'));
  const LOCAL_FIRESTORE = process.env.LOCAL_FIRESTORE || 'built-in';
  const starting = spawnBackend(dataDir, { LOCAL_FIRESTORE });
  const TEST_COLLECTIONS = collectionNames();
  const backend = await starting;
  Object.assign(process.env, backend.blankSettings, backend.variables, {
    DATA_DIR: dataDir,
    TEST_COLLECTIONS,
    // Tests of races read this, because only Google's Firestore isolates transactions.
    LOCAL_FIRESTORE: backend.firestore === 'built-in' ? 'built-in' : 'google',
  });
  globalThis.testBackend = { backend, dataDir };
}
