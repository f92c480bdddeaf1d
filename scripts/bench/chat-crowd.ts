// A program of its own: a crowd of members, each with the web SDK on its own connection, under the real rules.
import { setTimeout as pause } from 'node:timers/promises';
import { initializeApp } from 'firebase/app';
import {
  connectDatabaseEmulator,
  type Database,
  getDatabase,
  limitToLast,
  onChildAdded,
  onValue,
  orderByChild,
  push,
  query,
  ref,
  serverTimestamp,
  startAt,
  update,
} from 'firebase/database';
import { readSettings } from '../../lib/platform/config/settings';
import { LIMITS } from '../../lib/shared/limits';
import { median, percentile } from './table';

const MEMBERS = 100;
const MESSAGES = 300;
const GAP_MS = 100;
const GRACE_MS = 3_000;

export type ChatResult = Record<
  | 'members'
  | 'sent'
  | 'deliveries'
  | 'lost'
  | 'doubled'
  | 'disordered'
  | 'median'
  | 'p95'
  | 'slowest',
  number
>;

interface Listener {
  uid: string;
  name: string;
  database: Database;
  /** Other people's messages, as they arrived. */
  heard: { number: number; at: number }[];
}

async function join(index: number, since: number): Promise<Listener> {
  const uid = `sample-${index}`;
  const database = getDatabase(
    initializeApp(readSettings(process.env).project, uid),
  );
  const { hostname, port } = new URL(
    `http://${process.env.FIREBASE_DATABASE_EMULATOR_HOST}`,
  );
  connectDatabaseEmulator(database, hostname, Number(port), {
    mockUserToken: { sub: uid, iat: Math.floor(Date.now() / 1000) },
  });

  const heard: Listener['heard'] = [];
  const latest = query(
    ref(database, 'messages'),
    orderByChild('timestamp'),
    startAt(since),
    limitToLast(LIMITS.chatPage),
  );
  onChildAdded(latest, (message) => {
    if (message.val().uid !== uid)
      heard.push({
        number: parseInt(message.val().text),
        at: performance.now(),
      });
  });
  await new Promise((resolve, reject) =>
    onValue(latest, resolve, reject, { onlyOnce: true }),
  );
  return { uid, name: `Sample Member ${index}`, database, heard };
}

function say({ uid, name, database }: Listener, number: number): Promise<void> {
  const id = push(ref(database, 'messages')).key;
  return update(ref(database), {
    [`messages/${id}`]: {
      text: `${number}: a sample message of a usual length.`,
      sender: name,
      avatar: '',
      uid,
      timestamp: serverTimestamp(),
    },
    [`chatState/${uid}/lastSent`]: { id, at: serverTimestamp() },
  });
}

async function measure(): Promise<ChatResult> {
  const since = Date.now();
  const crowd = await Promise.all(
    Array.from({ length: MEMBERS }, (_, index) => join(index, since)),
  );
  const began = performance.now();
  const due = (number: number): number => began + number * GAP_MS;
  const writes = [];
  for (let number = 0; number < MESSAGES; number++) {
    await pause(Math.max(0, due(number) - performance.now()));
    writes.push(say(crowd[number % MEMBERS] as Listener, number));
  }
  await Promise.all(writes);
  await pause(GRACE_MS);

  // From when each was due, so a sender that fell behind counts against the result.
  const delays = crowd.flatMap(({ heard }) =>
    heard.map(({ number, at }) => at - due(number)),
  );
  const distinct = crowd.reduce(
    (sum, { heard }) => sum + new Set(heard.map(({ number }) => number)).size,
    0,
  );
  return {
    members: MEMBERS,
    sent: MESSAGES,
    deliveries: delays.length,
    lost: MESSAGES * (MEMBERS - 1) - distinct,
    doubled: delays.length - distinct,
    disordered: crowd.flatMap(({ heard }) =>
      heard.filter(({ number }, at) => number < (heard[at - 1]?.number ?? 0)),
    ).length,
    median: median(delays),
    p95: percentile(delays, 0.95),
    slowest: percentile(delays, 1),
  };
}

void measure().then((result) =>
  process.stdout.write(JSON.stringify(result), () => process.exit()),
);
