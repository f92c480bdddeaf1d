import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { findProgram } from '../process/find-program';
import { freePort, LOOPBACK } from '../process/ports';
import { spawnTethered } from '../process/tethered';
import type { Service } from '../service';

export interface GoogleFirestore {
  java: string;
  args: string[];
}

/** A copy of Google's emulator that the installed Java can run. Nothing is downloaded. */
export function findGoogleFirestore(): GoogleFirestore | undefined {
  const java = findProgram('java');
  if (!java) return undefined;
  // A dry run loads the main class, so it exposes a Java that is too old, and macOS's stub.
  const args = [...firebaseCliCopies(), ...cloudSdkCopies()].find(
    (copy) =>
      spawnSync(java, ['--dry-run', ...copy], { stdio: 'ignore' }).status === 0,
  );
  return args && { java, args };
}

export async function startGoogleFirestore({
  java,
  args,
}: GoogleFirestore): Promise<Service> {
  const port = await freePort();
  const emulator = spawnTethered(java, [
    // The emulator fails in any other language.
    '-Duser.language=en',
    // Java's optimising compiler costs more than it saves on this little work.
    '-XX:TieredStopAtLevel=1',
    ...args,
    ...['--host', LOOPBACK, '--port', String(port)],
  ]);
  if (!(await emulator.listensOn(port))) {
    throw new Error(
      `Google's Firestore emulator did not start. Set LOCAL_FIRESTORE=built-in to do without it.\n${emulator.output()}`,
    );
  }
  return { port, stop: emulator.stop };
}

function firebaseCliCopies(): string[][] {
  const cache =
    process.env.FIREBASE_EMULATORS_PATH ||
    path.join(homedir(), '.cache', 'firebase', 'emulators');
  if (!existsSync(cache)) return [];
  return readdirSync(cache)
    .filter((name) => /^cloud-firestore-emulator-.*\.jar$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => ['-jar', path.join(cache, name)]);
}

function cloudSdkCopies(): string[][] {
  const gcloud = findProgram('gcloud');
  if (!gcloud) return [];
  const jar = path.join(
    realpathSync(gcloud),
    '../../platform/cloud-firestore-emulator/cloud-firestore-emulator.jar',
  );
  return [
    [
      '-cp',
      jar,
      'com.google.cloud.datastore.emulator.firestore.CloudFirestore',
      'start',
    ],
  ];
}
