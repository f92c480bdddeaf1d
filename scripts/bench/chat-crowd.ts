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
import {
  MAIN_ROOM,
  messagePath,
  messagesPath,
  statePath,
} from '../../lib/features/chat/paths';
import { seating } from '../../lib/features/rooms/seats';
import { type Changes, updateNodes } from '../../lib/firebase/nodes';
import { readSettings } from '../../lib/platform/config/settings';
import { LIMITS } from '../../lib/shared/limits';
import { median, percentile } from './table';

const JOINING_AT_ONCE = 50;
const GRACE_MS = 3_000;

export type Crowd = Record<
  'members' | 'rooms' | 'perSecond' | 'seconds',
  number
>;

export type ChatResult = Record<
  | 'deliveries'
  | 'lost'
  | 'doubled'
  | 'disordered'
  | 'median'
  | 'p95'
  | 'slowest',
  number
>;

interface Person {
  uid: string;
  name: string;
  room: string;
}

interface Listener extends Person {
  database: Database;
  /** Other people's messages, as they arrived. */
  heard: { number: number; at: number }[];
}

/** Their standing, their rooms and their seats. */
const recordsOf = (people: Person[]): Changes =>
  Object.assign(
    {},
    ...people.map(({ uid, name, room }) => ({
      [`members/${uid}`]: {
        displayName: name,
        role: 'member',
        status: 'active',
      },
      ...(room && {
        [`rooms/${room}`]: { name: `Sample ${room}`, audience: 'chosen' },
        ...seating(room, uid, 'write'),
      }),
    })),
  );

async function join(person: Person, since: number): Promise<Listener> {
  const { uid, room } = person;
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
    ref(database, messagesPath(room)),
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
  return { ...person, database, heard };
}

function say(
  { uid, name, room, database }: Listener,
  number: number,
): Promise<void> {
  const id = String(push(ref(database, 'keys')).key);
  return update(ref(database), {
    [messagePath({ room, id })]: {
      text: `${number}: a sample message of a usual length.`,
      sender: name,
      avatar: '',
      uid,
      timestamp: serverTimestamp(),
    },
    [`chatState/${uid}/lastSent`]: {
      id,
      room: room || null,
      at: serverTimestamp(),
    },
    ...(room && { [`${statePath(uid, room)}/wrote`]: true }),
  });
}

async function measure({
  members,
  rooms,
  perSecond,
  seconds,
}: Crowd): Promise<ChatResult> {
  const people = Array.from({ length: members }, (_, index) => ({
    uid: `crowd-${index}`,
    name: `Sample Member ${index}`,
    room: rooms ? `crowd-${index % rooms}` : MAIN_ROOM,
  }));
  await updateNodes(recordsOf(people));
  const since = Date.now();
  const crowd: Listener[] = [];
  while (crowd.length < members) {
    const next = people.slice(crowd.length, crowd.length + JOINING_AT_ONCE);
    crowd.push(...(await Promise.all(next.map((each) => join(each, since)))));
  }

  const began = performance.now();
  const due = (number: number): number => began + (number * 1000) / perSecond;
  const writes = [];
  let owed = 0;
  for (let number = 0; number < perSecond * seconds; number++) {
    await pause(Math.max(0, due(number) - performance.now()));
    const speaker = crowd[number % members] as Listener;
    writes.push(say(speaker, number));
    owed += people.filter(({ room }) => room === speaker.room).length - 1;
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
    deliveries: delays.length,
    lost: owed - distinct,
    doubled: delays.length - distinct,
    disordered: crowd.flatMap(({ heard }) =>
      heard.filter(({ number }, at) => number < (heard[at - 1]?.number ?? 0)),
    ).length,
    median: median(delays),
    p95: percentile(delays, 0.95),
    slowest: percentile(delays, 1),
  };
}

void measure(JSON.parse(String(process.argv[2]))).then((result) =>
  process.stdout.write(JSON.stringify(result), () => process.exit()),
);
