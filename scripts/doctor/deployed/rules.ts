import type { FirebaseApp } from 'firebase/app';
import {
  forceWebSockets,
  get,
  getDatabase,
  limitToLast,
  orderByChild,
  query,
  ref,
  serverTimestamp,
  update,
} from 'firebase/database';
import { deleteDoc, doc, getDoc, getFirestore } from 'firebase/firestore/lite';
import {
  deleteObject,
  getMetadata,
  getStorage,
  ref as fileAt,
} from 'firebase/storage';
import { withDeadline } from '../../../lib/shared/deadline';
import type { Finding } from '../finding';
import { TRIAL } from './account';

const DEADLINE_MS = 15_000;
const REFUSAL = /permission.denied|storage\/unauthorized/i;

type Attempt = [what: string, allowed: boolean, make: () => Promise<unknown>];

async function isAllowed(make: Attempt[2]): Promise<boolean> {
  try {
    await withDeadline(make(), DEADLINE_MS);
    return true;
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    // Only someone who may look is told that a file is missing.
    if (code === 'storage/object-not-found') return true;
    if (REFUSAL.test(`${code} ${message}`)) return false;
    throw error;
  }
}

async function judge(who: string, attempts: Attempt[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [what, allowed, make] of attempts)
    if ((await isAllowed(make)) !== allowed)
      findings.push([
        'fix',
        `${who} ${allowed ? 'cannot' : 'can'} ${what}. Run "npx firebase deploy", which uploads the rules.`,
      ]);
  return findings.length > 0
    ? findings
    : [
        [
          'ok',
          `${who} is allowed and refused rightly, in ${attempts.length} tries.`,
        ],
      ];
}

function databaseOf(app: FirebaseApp): {
  read: (path: string) => Attempt[2];
  latest: (path: string) => Attempt[2];
  write: (changes: object) => Attempt[2];
} {
  forceWebSockets();
  const root = ref(getDatabase(app));
  const at = (path: string): typeof root => ref(getDatabase(app), path);
  return {
    read: (path) => () => get(at(path)),
    latest: (path) => () =>
      get(query(at(path), orderByChild('timestamp'), limitToLast(1))),
    write: (changes) => () => update(root, changes),
  };
}

const { uid, name, room } = TRIAL;

/** In a room that nobody else can read. */
const message = (id: string, fields: object): object => ({
  [`roomMessages/${room}/${id}`]: {
    text: 'A trial',
    sender: name,
    avatar: '',
    uid,
    timestamp: serverTimestamp(),
    ...fields,
  },
  [`chatState/${uid}/lastSent`]: { id, room, at: serverTimestamp() },
  [`roomState/${uid}/${room}/wrote`]: true,
});

export function tryAsVisitor(app: FirebaseApp): Promise<Finding[]> {
  const { read, latest, write } = databaseOf(app);
  return judge('A visitor', [
    ['hear that the feed has changed', true, read('feedVersion')],
    ['read the chat', false, latest('messages')],
    ['read a membership', false, read(`members/${uid}`)],
    ['write in a room', false, write(message('visitor', {}))],
  ]);
}

/** The message that is allowed comes last, since the rules would refuse any that followed it so soon. */
export function tryAsMember(app: FirebaseApp): Promise<Finding[]> {
  const { read, latest, write } = databaseOf(app);
  const picture = `/media/roomImages/${uid}/trial/trial.webp`;
  return judge('A member', [
    ['read the chat', true, latest('messages')],
    ['read their own room', true, latest(`roomMessages/${room}`)],
    ['read a private room', false, latest(`roomMessages/${room}_other`)],
    ['read another’s membership', false, read(`members/${uid}-other`)],
    [
      'change their own role',
      false,
      write({ [`members/${uid}/role`]: 'editor' }),
    ],
    ['write under another name', false, write(message('a', { sender: 'A' }))],
    ['send a blank message', false, write(message('b', { text: ' \n\t' }))],
    [
      'send a message with a picture',
      true,
      write(message('c', { imageUrl: picture })),
    ],
  ]);
}

export function tryAsSuspended(app: FirebaseApp): Promise<Finding[]> {
  const { latest, write } = databaseOf(app);
  return judge('A suspended member', [
    ['read the chat', false, latest('messages')],
    [
      'delete their message',
      false,
      write({ [`roomMessages/${room}/c`]: null }),
    ],
  ]);
}

/** Neither the document nor the file exists, so open rules lose nothing by this. */
export function tryServersStores(app: FirebaseApp): Promise<Finding[]> {
  const profile = doc(getFirestore(app), 'profiles', uid);
  const file = fileAt(getStorage(app), `profileImages/${uid}/trial`);
  return judge('A browser', [
    ['read Firestore', false, () => getDoc(profile)],
    ['write to Firestore', false, () => deleteDoc(profile)],
    ['read Storage', false, () => getMetadata(file)],
    ['write to Storage', false, () => deleteObject(file)],
  ]);
}
