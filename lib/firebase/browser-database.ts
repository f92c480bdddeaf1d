import {
  type Database,
  endAt,
  endBefore,
  equalTo,
  forceWebSockets,
  get,
  getDatabase,
  limitToFirst,
  limitToLast,
  onDisconnect,
  onValue,
  orderByChild,
  push,
  query,
  type QueryConstraint,
  ref,
  serverTimestamp,
  startAfter,
  startAt,
  update,
} from 'firebase/database';
import { once } from '@/lib/shared/once';
import { browserApp } from './browser-app';
import type { Child, NodeQuery } from './node-query';

type Stop = () => void;
type OnDenied = (error: Error) => void;

export const SERVER_TIME: unknown = serverTimestamp();

let opened: Database | undefined;

/** The session calls this before anything below is used. */
export const openDatabase = once(async (): Promise<void> => {
  // The long-polling fallback loads scripts, which the content security policy forbids.
  forceWebSockets();
  opened = getDatabase((await browserApp()).app);
});

function at(path?: string): ReturnType<typeof ref> {
  if (!opened) throw new Error('The database is not open yet.');
  return ref(opened, path);
}

function constraints(spec: NodeQuery): QueryConstraint[] {
  return [
    orderByChild(spec.orderBy),
    spec.equalTo !== undefined && equalTo(spec.equalTo),
    spec.startAt && startAt(spec.startAt.value, spec.startAt.key),
    spec.startAfter && startAfter(spec.startAfter.value, spec.startAfter.key),
    spec.endAt && endAt(spec.endAt.value, spec.endAt.key),
    spec.endBefore && endBefore(spec.endBefore.value, spec.endBefore.key),
    'first' in spec ? limitToFirst(spec.first) : limitToLast(spec.last),
  ].filter((constraint) => !!constraint);
}

export async function readValue(path: string): Promise<unknown> {
  return (await get(at(path))).val();
}

export function watchValue(
  path: string,
  listener: (value: unknown) => void,
  onDenied?: OnDenied,
): Stop {
  return onValue(
    at(path),
    (snapshot) => listener(snapshot.val()),
    onDenied ?? console.warn,
  );
}

export function watchChildren(
  path: string,
  spec: NodeQuery,
  listener: (children: Child[]) => void,
  onDenied: OnDenied = console.warn,
): Stop {
  return onValue(
    query(at(path), ...constraints(spec)),
    (snapshot) => {
      const children: Child[] = [];
      snapshot.forEach(
        (child) => void children.push({ key: child.key, value: child.val() }),
      );
      listener(children);
    },
    onDenied,
  );
}

/** Writes every path or none. It shows here at once, and settles when the server answers. */
export function write(changes: Record<string, unknown>): Promise<void> {
  return update(at(), changes);
}

export function writeOnDisconnect(
  path: string,
  changes: Record<string, unknown>,
): Promise<void> {
  return onDisconnect(at(path)).update(changes);
}

export function cancelOnDisconnect(path: string): Promise<void> {
  return onDisconnect(at(path)).cancel();
}

/** A unique key that sorts after those made before it. */
export function newKey(): string {
  return String(push(at('keys')).key);
}
