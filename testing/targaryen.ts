import targaryen from 'targaryen';
import rules from '@/lib/firebase/rules/database.rules.json';
import { storedValue } from './stored';

/** Those in which a browser may do anything. No other rule looks at data. */
const OPEN_NODES = Object.keys(rules.rules).filter((name) =>
  /"\.(read|write)"/.test(JSON.stringify(rules.rules[name])),
);

const ruleset = targaryen.ruleset(rules);

/**
 * Makes an attempt on the backend, and puts it to targaryen too, over the same data. It fails if
 * they disagree, so that no verdict rests on our own engine alone.
 */
export async function judgedTwice<T>(
  uid: string | undefined,
  ask: (database, now: number) => { allowed: boolean; info: string },
  attempt: () => Promise<T>,
): Promise<T> {
  const data = Object.fromEntries(
    await Promise.all(
      OPEN_NODES.map(async (name) => [name, await storedValue(name)]),
    ),
  );
  const began = Date.now();
  const made = attempt();
  const allowed = await made.then(
    () => true,
    (error) => !/permission.denied/i.test(error.message),
  );

  // The backend judged at some moment between these two.
  const database = targaryen
    .database(ruleset, data)
    .as(uid ? { uid } : null)
    .with({ debug: true });
  const verdicts = [began, Date.now()].map((now) => ask(database, now));
  if (!verdicts.some((verdict) => verdict.allowed === allowed))
    throw new Error(
      `The backend ${allowed ? 'allowed' : 'refused'} this, and targaryen did not:\n${verdicts[0].info}`,
    );
  return made;
}

/** The web SDK's constraints, as a rule's `query`. */
export function queryOf(constraints) {
  const entries = constraints.map(({ type, _path, _value, _limit }) => [
    { startAfter: 'startAt', endBefore: 'endAt' }[type] ?? type,
    _path ?? _limit ?? _value ?? true,
  ]);
  return Object.fromEntries(entries);
}
