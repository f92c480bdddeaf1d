import { initializeApp, setLogLevel } from 'firebase/app';
import {
  connectDatabaseEmulator,
  get,
  getDatabase,
  query,
  type QueryConstraint,
  ref,
  update,
} from 'firebase/database';
import { settings } from '@/lib/platform/config/server';
import { type Person, unique } from './people';

// Refusals are expected here, and the SDK warns of each.
setLogLevel('error');

/** A browser's connection to the Realtime Database, under the rules. Pass nobody for a visitor. */
export function browserOf(person?: Person) {
  const database = getDatabase(initializeApp(settings().project, unique()));
  const { hostname, port } = new URL(
    `http://${process.env.FIREBASE_DATABASE_EMULATOR_HOST}`,
  );
  connectDatabaseEmulator(database, hostname, Number(port), {
    mockUserToken: person?.token,
  });
  return {
    database,
    read: async (path: string, ...constraints: QueryConstraint[]) =>
      (await get(query(ref(database, path), ...constraints))).val(),
    /** Writes every path or none. Null deletes. */
    write: (changes: Record<string, unknown>) => update(ref(database), changes),
  };
}

export const expectDenied = (attempt: Promise<unknown>) =>
  expect(attempt).rejects.toThrow(/permission.denied/i);

/** Changes to the children of one path, for `write`. */
export const under = (path: string, fields: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [`${path}/${field}`, value]),
  );
