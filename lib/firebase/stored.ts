import 'server-only';
import { getAuth, type UserRecord } from 'firebase-admin/auth';
import { getDatabase, type Reference } from 'firebase-admin/database';
import {
  FieldPath,
  getFirestore,
  type QueryDocumentSnapshot,
} from 'firebase-admin/firestore';
import { getStorage, type Storage } from 'firebase-admin/storage';
import type { Paged } from '@/lib/shared/paging';
import { adminApp } from './admin';
import type { Child } from './node-query';
import { answerOf } from './patience';

// Reads of everything in a place, for backups and commands. No page makes them.

const PAGE = 200;

export const nodeAt = (path?: string): Reference =>
  getDatabase(adminApp()).ref(path);

/** The children that lie between two keys, neither included. */
export async function* pagesOfChildren(
  path: string | undefined,
  { after, before }: { after?: string; before?: string } = {},
  size = PAGE,
): AsyncGenerator<Child[]> {
  do {
    let query = nodeAt(path).orderByKey().limitToFirst(size);
    if (after) query = query.startAfter(after);
    if (before) query = query.endBefore(before);
    const page: Child[] = [];
    (await answerOf('Reading the database', query.get())).forEach(
      (child) => void page.push({ key: child.key, value: child.val() }),
    );
    if (page.length > 0) yield page;
    after = page[size - 1]?.key;
  } while (after);
}

export async function* everyChild(
  path: string,
  after?: string,
): AsyncGenerator<Child> {
  for await (const page of pagesOfChildren(path, { after })) yield* page;
}

/** By id, because no field is on every document. */
export async function* pagesOfDocuments(
  collection: string,
  after?: string,
): AsyncGenerator<QueryDocumentSnapshot[]> {
  const byId = getFirestore(adminApp())
    .collection(collection)
    .orderBy(FieldPath.documentId())
    .limit(PAGE);
  do {
    const { docs } = await answerOf(
      `Reading ${collection}`,
      (after ? byId.startAfter(after) : byId).get(),
    );
    yield docs;
    after = docs[PAGE - 1]?.id;
  } while (after);
}

export async function* everyDocument(
  collection: string,
): AsyncGenerator<QueryDocumentSnapshot> {
  for await (const page of pagesOfDocuments(collection)) yield* page;
}

export type Account = UserRecord;

export async function pageOfAccounts(after?: string): Promise<Paged<Account>> {
  const { users, pageToken } = await answerOf(
    'Reading the accounts',
    getAuth(adminApp()).listUsers(1000, after),
  );
  return { items: users, next: pageToken || null };
}

export type BucketFile = ReturnType<ReturnType<Storage['bucket']>['file']>;

export const bucketFile = (name: string): BucketFile =>
  getStorage(adminApp()).bucket().file(name);

export async function pageOfBucket(after?: string): Promise<Paged<BucketFile>> {
  const [items, next] = await answerOf(
    'Listing the files',
    getStorage(adminApp())
      .bucket()
      .getFiles({ maxResults: PAGE, autoPaginate: false, pageToken: after }),
  );
  return {
    items,
    next: (next as { pageToken?: string } | null)?.pageToken ?? null,
  };
}
