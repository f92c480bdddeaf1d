import 'server-only';
import { getApps } from 'firebase-admin/app';
import { type Database, getDatabase } from 'firebase-admin/database';
import { afterAwake } from '@/lib/shared/deadline';
import { adminApp, backendCall } from './admin';

/** After this much silence the database is asked a small question, and after as much again it is dialled anew. */
const SILENCE_MS = 1_000;
/** Long enough for a handshake. */
const REDIAL_GAP_MS = 2_500;

let answers = 0;
let lastRedial = 0;

/** Undefined once a command has closed its app, which it may do while a call is waiting. */
const database = (): Database | undefined =>
  getApps().length > 0 ? getDatabase(adminApp()) : undefined;

/** False if it is too soon after the last time. */
function redial(): boolean {
  if (Date.now() - lastRedial < REDIAL_GAP_MS) return false;
  lastRedial = Date.now();
  database()?.goOffline();
  database()?.goOnline();
  return true;
}

/**
 * A call to the Realtime Database. Left alone, the SDK waits up to five minutes between tries after an outage,
 * and longer on a connection that died silently. A call that is kept waiting hurries it, in time for its own deadline.
 */
export async function databaseCall<T>(
  work: Promise<T>,
  deadlineMs: number,
): Promise<T> {
  const answered = (): void => void answers++;
  let cancel = afterAwake(SILENCE_MS, () => {
    database()?.ref('feedVersion').get().then(answered, answered);
    listen(answers);
  });
  function listen(before: number): void {
    cancel = afterAwake(SILENCE_MS, () => {
      // Only once, since the silence may be a long transfer, which each redial begins again.
      if (answers === before && !redial()) listen(before);
    });
  }
  try {
    return await backendCall(work.finally(answered), deadlineMs);
  } finally {
    cancel();
  }
}
