import 'server-only';
import {
  type App,
  deleteApp,
  getApps,
  initializeApp,
} from 'firebase-admin/app';
import { getFirestore } from 'firebase-admin/firestore';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError, unavailable } from '@/lib/shared/errors';
import { builtEnvironment, readProject } from './project';
import { sendWholeCharacters } from './whole-characters';

export function adminApp(): App {
  const [app] = getApps();
  if (app) return app;

  const { backend, project } = readProject(builtEnvironment());
  if (backend === 'local' && !process.env.FIRESTORE_EMULATOR_HOST) {
    throw new Error('No backend is configured. Run the site with `npm start`.');
  }
  sendWholeCharacters();
  const { projectId, databaseURL, storageBucket } = project;
  const made = initializeApp({ projectId, databaseURL, storageBucket });
  // After a long outage, gRPC would otherwise wait up to two minutes before it tried again.
  getFirestore(made).settings({ 'grpc.max_reconnect_backoff_ms': 2_000 });
  return made;
}

/** A command does not exit while its connections are open. */
export async function closeAdmin(): Promise<void> {
  await Promise.all(getApps().map(deleteApp));
}

/** Every backend call goes through here, so each has a deadline and fails in plain words. */
export async function backendCall<T>(
  work: Promise<T>,
  deadlineMs: number,
): Promise<T> {
  try {
    return await withDeadline(work, deadlineMs);
  } catch (error) {
    if (error instanceof AppError && error.code !== 'unavailable') throw error;
    console.error(
      'A backend call failed:',
      error instanceof AppError ? 'it had no answer in time.' : error,
    );
    throw unavailable();
  }
}

/** The `code` that Google's libraries put on their errors. */
export function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | null)?.code;
}
