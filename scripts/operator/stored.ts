import {
  getDatabase,
  type Query,
  type Reference,
} from 'firebase-admin/database';
import {
  getFirestore,
  type QueryDocumentSnapshot,
} from 'firebase-admin/firestore';
import { adminApp } from '../../lib/firebase/admin';
import type { Child } from '../../lib/firebase/node-query';
import { answerOf } from './patience';

// Reads of everything in a place, which the site itself never makes.

const PAGE = 200;

export const nodeAt = (path?: string): Reference =>
  getDatabase(adminApp()).ref(path);

export async function childrenOf(query: Query): Promise<Child[]> {
  const children: Child[] = [];
  const snapshot = await answerOf('Reading the database', query.get());
  snapshot.forEach(
    (child) => void children.push({ key: child.key, value: child.val() }),
  );
  return children;
}

export async function* everyChild(path: string): AsyncGenerator<Child> {
  let last: Child | undefined;
  do {
    const byKey = nodeAt(path).orderByKey();
    const page = await childrenOf(
      (last ? byKey.startAfter(last.key) : byKey).limitToFirst(PAGE),
    );
    yield* page;
    last = page[PAGE - 1];
  } while (last);
}

/** One stream, because no field is on every document and the built-in Firestore has no cursors. */
export async function* everyDocument(
  collection: string,
): AsyncGenerator<QueryDocumentSnapshot> {
  const stream = getFirestore(adminApp()).collection(collection).stream();
  const documents = stream[Symbol.asyncIterator]() as AsyncIterator<unknown>;
  for (;;) {
    const next = await answerOf(`Reading ${collection}`, documents.next());
    if (next.done) return;
    yield next.value as QueryDocumentSnapshot;
  }
}
