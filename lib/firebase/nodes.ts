import 'server-only';
import {
  getDatabase,
  type Query,
  type Reference,
} from 'firebase-admin/database';
import { READ_DEADLINE_MS, WRITE_DEADLINE_MS } from '@/lib/shared/deadline';
import { adminApp } from './admin';
import { databaseCall } from './database-call';
import type { Child, NodeQuery } from './node-query';

const node = (path?: string): Reference => getDatabase(adminApp()).ref(path);

export async function readValue(path: string): Promise<unknown> {
  return (await databaseCall(node(path).get(), READ_DEADLINE_MS)).val();
}

/** An id may come from a damaged record. One that cannot be a key names nothing. */
export const isKey = (id: string): boolean =>
  /^[^.$#[\]/\p{Cc}]+$/u.test(id) && Buffer.byteLength(id) <= 700;

function ordered(path: string, orderBy: string): Query {
  if (orderBy === '.key') return node(path).orderByKey();
  if (orderBy === '.value') return node(path).orderByValue();
  return node(path).orderByChild(orderBy);
}

/** Children in ascending order, whichever end the limit counts from. */
export async function queryNodes(
  path: string,
  spec: NodeQuery,
): Promise<Child[]> {
  let query = ordered(path, spec.orderBy);
  if (spec.equalTo !== undefined) query = query.equalTo(spec.equalTo);
  for (const side of ['startAt', 'startAfter', 'endAt', 'endBefore'] as const) {
    const bound = spec[side];
    if (bound) query = query[side](bound.value, bound.key);
  }
  query =
    'first' in spec
      ? query.limitToFirst(spec.first)
      : query.limitToLast(spec.last);

  const children: Child[] = [];
  const snapshot = await databaseCall(query.get(), READ_DEADLINE_MS);
  snapshot.forEach(
    (child) => void children.push({ key: child.key, value: child.val() }),
  );
  return children;
}

/** Every child of a node, a bounded page at a time. */
export async function* pagesOfNodes(
  path: string,
  size: number,
  after?: string,
): AsyncGenerator<Child[]> {
  do {
    const page = await queryNodes(path, {
      orderBy: '.key',
      startAfter: after ? { value: after } : undefined,
      first: size,
    });
    if (page.length > 0) yield page;
    after = page[size - 1]?.key;
  } while (after);
}

/** Values by path. Null deletes. */
export type Changes = Record<string, unknown>;

/** Writes every path or none. */
export function updateNodes(changes: Changes): Promise<void> {
  return databaseCall(node().update(changes), WRITE_DEADLINE_MS);
}

/**
 * Replaces a value with no other write in between; returning undefined leaves it.
 * `change` may run several times, the first of them with null, and even on its own result.
 */
export async function transactNode(
  path: string,
  change: (current: unknown) => unknown,
): Promise<boolean> {
  // The SDK gives a transaction up when its connection drops, and when this server writes to the same node.
  const attempt = (left: number): ReturnType<Reference['transaction']> =>
    node(path)
      .transaction(change, undefined, false)
      .catch((error: Error) => {
        if (left > 0 && ['disconnect', 'set'].includes(error.message))
          return attempt(left - 1);
        throw error;
      });
  const done = attempt(3);
  return (await databaseCall(done, WRITE_DEADLINE_MS)).committed;
}
