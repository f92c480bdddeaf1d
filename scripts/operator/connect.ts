import path from 'node:path';
import { closeAdmin } from '../../lib/firebase/admin';
import { probeServices } from '../../lib/firebase/probe';
import { settings } from '../../lib/platform/config/server';
import { requireCredentials } from './credentials';
import { hasLocalData, openLocalCopy } from './local-copy';

const PROBE_DEADLINE_MS = 15_000;

async function open(mayCreate: boolean): Promise<() => Promise<void>> {
  const { backend, project, dataDir } = settings();
  if (backend === 'firebase') {
    console.log(`Using the Firebase project ${project.projectId}.`);
    // The settings allow emulators beside a demo- project alone, and those ask for nothing.
    if (!process.env.FIRESTORE_EMULATOR_HOST)
      await requireCredentials(project.projectId);
    return async () => undefined;
  }
  if (!mayCreate && !hasLocalData(dataDir)) {
    throw new Error(
      `There is no site in ${path.resolve(dataDir)}. Set DATA_DIR to its folder, or FIREBASE_WEBAPP_CONFIG for a Firebase project.`,
    );
  }
  return openLocalCopy(dataDir);
}

async function requireServices(): Promise<void> {
  const faults = (await probeServices(PROBE_DEADLINE_MS)).flatMap(
    ({ service, fault }) =>
      fault === null ? [] : `${service} cannot be used: ${fault}`,
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

function interruption(): Promise<never> {
  return new Promise((_, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.once(signal, () =>
        reject(new Error('Interrupted. Run the same command again to finish.')),
      );
    }
  });
}

/** Runs `work` once all four services of the configured site answer, local or real. */
export async function withBackend<T>(
  work: () => Promise<T>,
  { mayCreate = false } = {},
): Promise<T> {
  const close = await open(mayCreate);
  try {
    return await Promise.race([requireServices().then(work), interruption()]);
  } finally {
    await closeAdmin();
    await close();
  }
}
