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
import { judgedTwice, queryOf } from './targaryen';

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
    read: (path: string, ...constraints: QueryConstraint[]) =>
      judgedTwice(
        person?.uid,
        (model, now) => model.read(path, { now, query: queryOf(constraints) }),
        async () =>
          (await get(query(ref(database, path), ...constraints))).val(),
      ),
    /** Writes every path or none. Null deletes. */
    write: (changes: Record<string, unknown>) =>
      judgedTwice(
        person?.uid,
        (model, now) => model.update('/', changes, now),
        () => update(ref(database), changes),
      ),
  };
}

export const expectDenied = (attempt: Promise<unknown>) =>
  expect(attempt).rejects.toThrow(/permission.denied/i);
