import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startBackend } from '../../local/backend';
import { tryLock, waitForLock } from '../../local/process/lock.mjs';

const START_PATIENCE_MS = 60_000;

export const hasLocalData = (dataDir: string): boolean =>
  existsSync(path.join(dataDir, 'format.json'));

function readAddresses(folder: string): Record<string, string> | undefined {
  try {
    const text = readFileSync(path.join(folder, 'emulators.env'), 'utf8');
    const lines = text.trim().split('\n');
    return Object.fromEntries(lines.map((line) => line.split('=')));
  } catch {
    return undefined;
  }
}

/** A copy that was killed leaves its addresses behind, so they count only while its lock is held. */
async function runningCopy(
  folder: string,
): Promise<Record<string, string> | undefined> {
  const giveUpAt = Date.now() + START_PATIENCE_MS;
  while (Date.now() < giveUpAt) {
    const release = await tryLock(folder);
    release?.();
    // The lock takes a moment to free, and a copy that has just taken it to clear old addresses.
    await pause(100);
    if (release) return undefined;
    const addresses = readAddresses(folder);
    if (addresses) return addresses;
  }
  throw new Error(
    `A copy of the site holds ${folder}, but its backend has not started. Stop it and try again.`,
  );
}

/** Points the SDKs at the backend on this folder, starting it if need be. Gives what undoes that. */
export async function openLocalCopy(
  dataDir: string,
): Promise<() => Promise<void>> {
  process.env.METADATA_SERVER_DETECTION = 'none';
  mkdirSync(dataDir, { recursive: true });
  const folder = realpathSync(dataDir);
  // Otherwise one command could borrow a backend that another is about to stop.
  await waitForLock(`commands on ${folder}`, () =>
    console.log('Waiting for another command to finish…'),
  );

  const addresses = await runningCopy(folder);
  if (addresses) {
    console.log(`Using the local site that is running on ${folder}.`);
    Object.assign(process.env, addresses);
    return async () => undefined;
  }
  console.log(`Starting the local backend on ${folder}…`);
  const backend = await startBackend({ dataDir: folder, outgoing: true });
  Object.assign(process.env, backend.variables);
  return backend.stop;
}
