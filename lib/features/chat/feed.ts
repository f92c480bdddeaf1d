import { watchChildren } from '@/lib/firebase/browser-database';
import type { Bound, Child, NodeQuery } from '@/lib/firebase/node-query';
import { parseRecord } from '@/lib/firebase/records';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { LIMITS } from '@/lib/shared/limits';
import { messagesPath } from './paths';
import { END_OF_TIME, type Message, messageSchema } from './schema';

export type FeedEntry = Pick<Message, 'id' | 'uid' | 'timestamp'>;

type More = 'none' | 'some' | 'loading';

export interface FeedState {
  /** Oldest first. Undefined until the first page on each side has arrived. */
  entries?: FeedEntry[];
  older: More;
  newer: More;
  denied: boolean;
}

export interface Feed {
  /** Changes when messages come and go, and not when one is liked or edited. */
  list: Store<FeedState>;
  message: (id: string) => Store<Message | null>;
  /** Starts afresh, with the messages on each side of this moment. */
  open: (at: number) => void;
  loadOlder: () => void;
  loadNewer: () => void;
  stop: () => void;
}

const UNOPENED: FeedState = { older: 'none', newer: 'none', denied: false };

const boundAt = ({ key, value }: Child): Bound => ({
  key,
  value: (value as Message).timestamp,
});

/**
 * The chat is read as runs of 50, each with one end fixed: backwards from the moment that it opens
 * at, and forwards from it. A window on "the newest 50" would drop old messages as new ones came.
 */
export function createFeed(room: string): Feed {
  const path = messagesPath(room);
  const list = createStore(UNOPENED);
  const messages = new Map<string, Store<Message | null>>();
  const runs = new Map<NodeQuery, FeedEntry[]>();
  let stops: (() => void)[] = [];
  let oldest: Bound | undefined;
  let newest: Bound | undefined;
  let foremost: NodeQuery | undefined;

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
    const read = parseRecord(messageSchema, path, key, value);
    if (!read) return [];
    if (JSON.stringify(read) !== JSON.stringify(message(key).get()))
      message(key).set(read);
    return [{ id: key, uid: read.uid, timestamp: read.timestamp }];
  }

  function entries(): FeedEntry[] | undefined {
    if (runs.size < 2) return undefined;
    const byId = new Map(
      [...runs.values()].flat().map((entry) => [entry.id, entry]),
    );
    return [...byId.values()].sort(
      (a, b) => a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1),
    );
  }

  function watchRun(
    query: NodeQuery,
    edge: (children: Child[], first: boolean) => Partial<FeedState>,
  ): void {
    const stop = watchChildren(
      path,
      query,
      (children) => {
        const first = !runs.has(query);
        runs.set(query, children.flatMap(take));
        change({ entries: entries(), ...edge(children, first) });
      },
      () => change({ denied: true }),
    );
    stops.push(stop);
  }

  const beyond = (children: Child[]): More =>
    children.length === LIMITS.chatPage ? 'some' : 'none';

  function watchBackwards(end: Pick<NodeQuery, 'endAt' | 'endBefore'>): void {
    watchRun(
      {
        orderBy: 'timestamp',
        startAt: { value: 0 },
        ...end,
        last: LIMITS.chatPage,
      },
      (children, first) => {
        if (!first) return {};
        oldest = children[0] && boundAt(children[0]);
        return { older: beyond(children) };
      },
    );
  }

  function watchForwards(startAfter?: Bound): void {
    const query = {
      orderBy: 'timestamp',
      startAfter,
      endAt: { value: END_OF_TIME },
      first: LIMITS.chatPage,
    };
    foremost = query;
    watchRun(query, (children) => {
      if (query !== foremost) return {};
      // The last may be one's own, still on its way and with a time that is only a guess.
      const settled = children.at(-2);
      newest = settled && boundAt(settled);
      return { newer: beyond(children) };
    });
  }

  function stop(): void {
    for (const stopRun of stops) stopRun();
    stops = [];
    runs.clear();
  }

  return {
    list,
    message,
    stop,
    open(at) {
      stop();
      list.set(UNOPENED);
      watchBackwards({ endAt: { value: at } });
      watchForwards({ value: at });
    },
    loadOlder() {
      if (!list.get().entries || list.get().older !== 'some') return;
      change({ older: 'loading' });
      watchBackwards({ endBefore: oldest });
    },
    loadNewer() {
      if (list.get().newer !== 'some') return;
      change({ newer: 'loading' });
      watchForwards(newest);
    },
  };
}
