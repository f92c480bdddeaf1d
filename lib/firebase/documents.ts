import 'server-only';
import {
  type CollectionReference,
  type DocumentSnapshot,
  getFirestore,
  type Query,
} from 'firebase-admin/firestore';
import { READ_DEADLINE_MS, WRITE_DEADLINE_MS } from '@/lib/shared/deadline';
import type { Paged } from '@/lib/shared/paging';
import { adminApp, backendCall, codeOf } from './admin';
import type { CollectionName } from './collections';
import {
  type DocumentQuery,
  type Filter,
  requireIndex,
} from './document-query';
import { parseRecord, type RecordSchema } from './records';

/** `orderBy` must name a unique string, because pages are cut with a range filter on it. */
type PageQuery = Required<Omit<DocumentQuery, 'where'>> &
  DocumentQuery & { after?: string };

const ALREADY_EXISTS = 6;

const collection = (name: CollectionName): CollectionReference =>
  getFirestore(adminApp()).collection(name);

/** An id may come from a damaged record. One that Firestore would refuse names nothing. */
const isId = (id: string): boolean =>
  /^(?!\.\.?$|__.*__$)[^/]+$/s.test(id) && Buffer.byteLength(id) <= 1500;

function parseAll<T>(
  snapshots: DocumentSnapshot[],
  schema: RecordSchema<T>,
): T[] {
  return snapshots.flatMap(
    (doc) => parseRecord(schema, doc.ref.parent.id, doc.id, doc.data()) ?? [],
  );
}

async function runQuery(
  name: CollectionName,
  { where = [], orderBy, limit }: DocumentQuery,
): Promise<DocumentSnapshot[]> {
  requireIndex(name, { where, orderBy, limit });
  let query: Query = collection(name);
  for (const filter of where) query = query.where(...filter);
  if (orderBy) query = query.orderBy(...orderBy);
  return (await backendCall(query.limit(limit).get(), READ_DEADLINE_MS)).docs;
}

export async function readDocuments<T>(
  name: CollectionName,
  ids: string[],
  schema: RecordSchema<T>,
): Promise<T[]> {
  const refs = ids.filter(isId).map((id) => collection(name).doc(id));
  if (refs.length === 0) return [];
  const snapshots = getFirestore(adminApp()).getAll(...refs);
  return parseAll(await backendCall(snapshots, READ_DEADLINE_MS), schema);
}

export async function readDocument<T>(
  name: CollectionName,
  id: string,
  schema: RecordSchema<T>,
): Promise<T | null> {
  const [found] = await readDocuments(name, [id], schema);
  return found ?? null;
}

export async function queryDocuments<T>(
  name: CollectionName,
  query: DocumentQuery,
  schema: RecordSchema<T>,
): Promise<T[]> {
  return parseAll(await runQuery(name, query), schema);
}

export async function queryPage<T>(
  name: CollectionName,
  { where = [], orderBy, limit, after }: PageQuery,
  schema: RecordSchema<T>,
): Promise<Paged<T>> {
  const [field, direction] = orderBy;
  // A string bound also leaves out records whose key is of another type.
  const bound: Filter =
    direction === 'asc'
      ? [field, '>', after ?? '']
      : [field, '<', after ?? '\uffff'];
  const found = await runQuery(name, {
    where: [...where, bound],
    orderBy,
    limit: limit + 1,
  });
  const page = found.slice(0, limit);
  return {
    items: parseAll(page, schema),
    next: found.length > limit ? String(page.at(-1)?.get(field)) : null,
  };
}

/** False when the document exists already. Of two racing calls, exactly one is true. */
export function createDocument(
  name: CollectionName,
  id: string,
  fields: object,
): Promise<boolean> {
  const created = collection(name)
    .doc(id)
    .create(fields)
    .then(
      () => true,
      (error: unknown) => {
        if (codeOf(error) === ALREADY_EXISTS) return false;
        throw error;
      },
    );
  return backendCall(created, WRITE_DEADLINE_MS);
}

/** Sets these fields and leaves the rest. To clear a field, set it to null. */
export async function mergeDocument(
  name: CollectionName,
  id: string,
  fields: object,
): Promise<void> {
  await backendCall(
    collection(name).doc(id).set(fields, { merge: true }),
    WRITE_DEADLINE_MS,
  );
}

export type Merge = [name: CollectionName, id: string, fields: object];

/**
 * Reads one document and makes the writes that `decide` returns, all or none, unless the document changed meanwhile.
 * `decide` may run several times. The built-in Firestore isolates nothing, so callers also hold a lock.
 */
export async function transactDocument(
  name: CollectionName,
  id: string,
  decide: (stored: unknown) => Merge[],
): Promise<void> {
  const done = getFirestore(adminApp()).runTransaction(async (transaction) => {
    const stored = await transaction.get(collection(name).doc(id));
    for (const [place, key, fields] of decide(stored.data()))
      transaction.set(collection(place).doc(key), fields, { merge: true });
  });
  await backendCall(done, WRITE_DEADLINE_MS);
}

export async function deleteDocument(
  name: CollectionName,
  id: string,
): Promise<void> {
  await backendCall(collection(name).doc(id).delete(), WRITE_DEADLINE_MS);
}

export async function deleteDocumentsWhere(
  name: CollectionName,
  where: Filter[],
): Promise<void> {
  for (;;) {
    const matches = await runQuery(name, { where, limit: 100 });
    if (matches.length === 0) return;
    await Promise.all(matches.map(({ id }) => deleteDocument(name, id)));
  }
}
