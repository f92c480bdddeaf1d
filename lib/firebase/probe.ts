import 'server-only';
import { getAuth } from 'firebase-admin/auth';
import { getDatabase } from 'firebase-admin/database';
import { getFirestore } from 'firebase-admin/firestore';
import { getStorage } from 'firebase-admin/storage';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import { adminApp } from './admin';

/** The least that proves both an answer and the right to read. */
const READS: Record<string, () => Promise<unknown>> = {
  Auth: () => getAuth(adminApp()).listUsers(1),
  Firestore: () => getFirestore(adminApp()).doc('handles/-').get(),
  'Realtime Database': () => getDatabase(adminApp()).ref('feedVersion').get(),
  // A listing, because asking for one file cannot tell a missing file from a missing bucket.
  Storage: () =>
    getStorage(adminApp())
      .bucket()
      .getFiles({ maxResults: 1, autoPaginate: false }),
};

export interface Probe {
  service: string;
  /** Null when it answered. It may name the project, so it is not for visitors. */
  fault: string | null;
}

export function probeServices(deadlineMs: number): Promise<Probe[]> {
  return Promise.all(
    Object.entries(READS).map(async ([service, read]) => {
      try {
        await withDeadline(read(), deadlineMs);
        return { service, fault: null };
      } catch (error) {
        const fault =
          error instanceof AppError
            ? `no answer in ${deadlineMs / 1000} s`
            : String(error instanceof Error ? error.message : error);
        return { service, fault };
      }
    }),
  );
}
