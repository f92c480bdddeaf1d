import type { RecordSchema } from '@/lib/firebase/records';
import {
  keysStartingWith,
  recall,
  remember,
} from '@/lib/platform/browser/storage';
import { createStore, type Store } from '@/lib/platform/browser/store';
import type { Member } from '@/lib/platform/identity/schema';
import { LIMITS } from '@/lib/shared/limits';

/** A refusal may only mean that another tab or device has just sent something. */
const TRIES = 3;
/** How long another tab gets to deliver what it queued, and an unreachable server to recover. */
const COURTESY_MS = 3_000;

interface Queued {
  room: string;
  queuedAt: number;
  failed: boolean;
}

export type Outcome = 'done' | 'refused' | 'unreachable';

interface Kind<T> {
  /**
   * In localStorage. Each item has a key of its own there, so two tabs never overwrite each other's.
   * An earlier tab knows only the first folder, and would take all that is in it for the main room's.
   */
  folders: [main: string, others: string];
  schema: RecordSchema<T>;
  keyOf: (item: T) => string;
  next: (waiting: T[]) => T | undefined;
  /** Must be safe to repeat. */
  attempt: (member: Member, item: T) => Promise<Outcome>;
}

export interface Queue<T> {
  /** What the database has not acknowledged, oldest first. The SDK would lose it on reload. */
  waiting: Store<T[]>;
  /** It replaces any that has the same key. */
  add: (item: Omit<T, 'queuedAt' | 'failed'>) => void;
  retry: (item: T) => void;
  remove: (item: T) => void;
  start: (member: Member) => () => void;
}

export const reachable = createStore(false);

/** Delivers one at a time, at the pace that the rules allow. */
export function createQueue<T extends Queued>(kind: Kind<T>): Queue<T> {
  const waiting = createStore<T[]>([]);
  let sender: Member | undefined;
  let delivering = false;

  const prefixes = (): string[] =>
    kind.folders.map((folder) => `${folder}/${sender?.uid}/`);
  const placeOf = (item: T): string =>
    prefixes()[item.room ? 1 : 0] +
    (item.room && `${item.room}/`) +
    kind.keyOf(item);
  const stored = (key: string): T | undefined =>
    kind.schema.safeParse(recall(key)).data;

  function reload(): T[] {
    const items = prefixes()
      .flatMap(keysStartingWith)
      .flatMap((key) => stored(key) ?? [])
      .sort((a, b) => a.queuedAt - b.queuedAt);
    if (JSON.stringify(items) !== JSON.stringify(waiting.get()))
      waiting.set(items);
    return items;
  }

  async function deliver(): Promise<void> {
    if (delivering) return;
    delivering = true;
    let refusals = 0;
    for (;;) {
      const item = kind.next(reload());
      if (!item || !sender || !reachable.get()) break;
      const key = placeOf(item);
      const outcome = await kind.attempt(sender, item);
      refusals = outcome === 'refused' ? refusals + 1 : 0;
      // Meanwhile a later one may have replaced it, or another tab delivered it.
      if (stored(key)?.queuedAt !== item.queuedAt) refusals = 0;
      else if (outcome === 'done') remember(key, null);
      else if (refusals === TRIES) remember(key, { ...item, failed: true });
      refusals %= TRIES;
      reload();
      const pause = outcome === 'unreachable' ? COURTESY_MS : LIMITS.chatGapMs;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    delivering = false;
  }

  function keep(item: T, value: T | null = item): void {
    remember(placeOf(item), value);
    reload();
    void deliver();
  }

  function followOtherTabs({ key }: StorageEvent): void {
    if (prefixes().some((each) => key?.startsWith(each)) && reload().length > 0)
      setTimeout(deliver, COURTESY_MS);
  }

  return {
    waiting,
    add(item) {
      const last = reload().at(-1)?.queuedAt ?? 0;
      const queuedAt = Math.max(Date.now(), last + 1);
      keep({ ...item, queuedAt, failed: false } as T);
    },
    retry: (item) => keep({ ...item, failed: false }),
    remove: (item) => keep(item, null),
    start(member) {
      sender = member;
      reload();
      const stop = reachable.subscribe(deliver);
      addEventListener('storage', followOtherTabs);
      return () => {
        removeEventListener('storage', followOtherTabs);
        stop();
        sender = undefined;
        reload();
      };
    },
  };
}
