import { serverNow, watchConnection } from '@/lib/firebase/browser-connection';
import { watchChildren } from '@/lib/firebase/browser-database';
import type { Bound, Child, NodeQuery } from '@/lib/firebase/node-query';
import { parseRecord } from '@/lib/firebase/records';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { LIMITS } from '@/lib/shared/limits';
import { END_OF_TIME, type Message, messageSchema } from './schema';

export type FeedEntry = Pick<Message, 'id' | 'uid' | 'timestamp'>;

export interface FeedState {
  /** Oldest first. Undefined until the first page arrives. */
  entries?: FeedEntry[];
  older: 'none' | 'some' | 'loading';
  denied: boolean;
  /** By the database's clock. */
  openedAt: number;
}

export interface Feed {
  /** Changes when messages come and go, and not when one is liked or edited. */
  list: Store<FeedState>;
  message: (id: string) => Store<Message | null>;
  loadOlder: () => void;
  start: () => () => void;
}

const boundAt = ({ key, value }: Child): Bound => ({
  key,
  value: (value as Message).timestamp,
});

/**
 * The chat is read as runs of 50, each with one end fixed: backwards from the moment of opening,
 * and forwards from it. A window on "the newest 50" would drop old messages as new ones came.
 */
export function createFeed(): Feed {
  const list = createStore<FeedState>({
    older: 'none',
    denied: false,
    openedAt: 0,
  });
  const messages = new Map<string, Store<Message | null>>();
  const runs = new Map<NodeQuery, FeedEntry[]>();
  let stops: (() => void)[] = [];
  let oldest: Bound | undefined;

  function message(id: string): Store<Message | null> {
    const store = messages.get(id) ?? createStore<Message | null>(null);
    messages.set(id, store);
    return store;
  }

  function change(fields: Partial<FeedState>): void {
    const next = { ...list.get(), ...fields };
    if (JSON.stringify(next) !== JSON.stringify(list.get())) list.set(next);
  }

  function take({ key, value }: Child): FeedEntry[] {
    const read = parseRecord(messageSchema, 'messages', key, value);
    if (!read) return [];
    if (JSON.stringify(read) !== JSON.stringify(message(key).get()))
      message(key).set(read);
    return [{ id: key, uid: read.uid, timestamp: read.timestamp }];
  }

  function entries(): FeedEntry[] {
    const byId = new Map(
      [...runs.values()].flat().map((entry) => [entry.id, entry]),
    );
    return [...byId.values()].sort(
      (a, b) => a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1),
    );
  }

  function watchRun(
    query: NodeQuery,
    then: (children: Child[], first: boolean) => void,
  ): void {
    const stop = watchChildren(
      'messages',
      query,
      (children) => {
        const first = !runs.has(query);
        runs.set(query, children.flatMap(take));
        then(children, first);
      },
      () => change({ denied: true }),
    );
    stops.push(stop);
  }

  function watchBackwards(end: Pick<NodeQuery, 'endAt' | 'endBefore'>): void {
    watchRun(
      {
        orderBy: 'timestamp',
        startAt: { value: 0 },
        ...end,
        last: LIMITS.chatPage,
      },
      (children, first) => {
        if (!first) return change({ entries: entries() });
        oldest = children[0] && boundAt(children[0]);
        change({
          entries: entries(),
          older: children.length === LIMITS.chatPage ? 'some' : 'none',
        });
      },
    );
  }

  function watchForwards(startAfter: Bound): void {
    let followed = false;
    watchRun(
      {
        orderBy: 'timestamp',
        startAfter,
        endAt: { value: END_OF_TIME },
        first: LIMITS.chatPage,
      },
      (children) => {
        if (list.get().entries) change({ entries: entries() });
        // The last may be one's own, still on its way and with a time that is only a guess.
        const settled = children[LIMITS.chatPage - 2];
        if (followed || children.length < LIMITS.chatPage || !settled) return;
        followed = true;
        watchForwards(boundAt(settled));
      },
    );
  }

  function loadOlder(): void {
    if (list.get().older !== 'some') return;
    change({ older: 'loading' });
    watchBackwards({ endBefore: oldest });
  }

  function start(): () => void {
    let opened = false;
    // The database's clock is known only once it has answered.
    const stopWaiting = watchConnection((connected) => {
      if (opened || !connected) return;
      opened = true;
      const openedAt = serverNow();
      change({ openedAt });
      watchBackwards({ endAt: { value: openedAt } });
      watchForwards({ value: openedAt });
    });
    return () => {
      for (const stop of [stopWaiting, ...stops]) stop();
      stops = [];
      runs.clear();
    };
  }

  return { list, message, loadOlder, start };
}
