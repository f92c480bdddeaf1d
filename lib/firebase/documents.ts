import 'server-only';
import {
  type DocumentSnapshot,
  getFirestore,
  type DocumentReference,
  type Query,
} from 'firebase-admin/firestore';
import { READ_DEADLINE_MS, WRITE_DEADLINE_MS } from '@/lib/shared/deadline';
import { adminApp, backendCall, codeOf } from './admin';
import type { Child } from './node-query';
import { beforeWrite } from './write-guard';

// Only what behaves alike on Google's Firestore and the built-in one is offered here.

export type Filter = [
  field: string,
  operator: '==' | '<' | '>' | 'array-contains',
  value: unknown,
];

interface DocumentQuery {
  where: Filter[];
  orderBy?: readonly [field: string, direction: 'asc' | 'desc'];
  limit: number;
}

/** A merge sets these fields and leaves the rest. To clear a field, set it to null. */
export type DocumentWrite = { collection: string; id: string } & (
  { how: 'create' | 'merge'; fields: object } | { how: 'delete' }
);

const ALREADY_EXISTS = 6;

const document = (collection: string, id: string): DocumentReference =>
  getFirestore(adminApp()).collection(collection).doc(id);

/** An id may come from a damaged record. One that Firestore would refuse names nothing. */
const isId = (id: string): boolean =>
  /^(?!\.\.?$|__.*__$)[^/]+$/s.test(id) && Buffer.byteLength(id) <= 1500;

const childrenOf = (snapshots: DocumentSnapshot[]): Child[] =>
  snapshots.flatMap((each) =>
    each.exists ? { key: each.id, value: each.data() } : [],
  );

export async function readDocuments(
  collection: string,
  ids: string[],
): Promise<Child[]> {
  const refs = ids.filter(isId).map((id) => document(collection, id));
  if (refs.length === 0) return [];
  const snapshots = getFirestore(adminApp()).getAll(...refs);
  return childrenOf(await backendCall(snapshots, READ_DEADLINE_MS));
}

export async function queryDocuments(
  collection: string,
  { where, orderBy, limit }: DocumentQuery,
): Promise<Child[]> {
  let query: Query = getFirestore(adminApp()).collection(collection);
  for (const filter of where) query = query.where(...filter);
  if (orderBy) query = query.orderBy(...orderBy);
  return childrenOf(
    (await backendCall(query.limit(limit).get(), READ_DEADLINE_MS)).docs,
  );
}

/** What a batch and a transaction have in common. */
interface Stage {
  create: (ref: DocumentReference, fields: object) => unknown;
  set: (
    ref: DocumentReference,
    fields: object,
    options: { merge: true },
  ) => unknown;
  delete: (ref: DocumentReference) => unknown;
}

function stage(writes: DocumentWrite[], on: Stage): void {
  for (const write of writes) {
    const ref = document(write.collection, write.id);
    if (write.how === 'delete') on.delete(ref);
    else if (write.how === 'create') on.create(ref, write.fields);
    else on.set(ref, write.fields, { merge: true });
  }
}

/**
 * Makes every write, or none and answers false if one would create a document that exists.
 * Put that one first: the built-in Firestore stops at a refusal, but undoes nothing.
 */
export async function writeDocuments(
  writes: DocumentWrite[],
): Promise<boolean> {
  await beforeWrite();
  const batch = getFirestore(adminApp()).batch();
  stage(writes, batch);
  const written = batch.commit().then(
    () => true,
    (error: unknown) => {
      if (codeOf(error) === ALREADY_EXISTS) return false;
      throw error;
    },
  );
  return backendCall(written, WRITE_DEADLINE_MS);
}

/** Reads one document and makes the writes that `decide` returns, unless the document changed meanwhile. */
export async function transactDocument(
  collection: string,
  id: string,
  decide: (stored: unknown) => DocumentWrite[],
): Promise<void> {
  await beforeWrite();
  const done = getFirestore(adminApp()).runTransaction(async (transaction) => {
    const stored = await transaction.get(document(collection, id));
    stage(decide(stored.data()), transaction);
  });
  await backendCall(done, WRITE_DEADLINE_MS);
}
