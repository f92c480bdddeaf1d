import { serverNow } from '@/lib/firebase/browser-connection';
import { watchValue, write } from '@/lib/firebase/browser-database';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { LIMITS } from '@/lib/shared/limits';
import type { Feed, FeedEntry } from './feed';
import { statePath } from './paths';

/** Otherwise each message would cost a write for every reader. */
const MARK_EVERY_MS = 5_000;

interface View {
  /** Counts the jumps. At each, the list goes to the line, or without one to the end. */
  jumps: number;
  /** "Unread messages" stands before the first that someone else wrote at this time or after. */
  line?: number;
  /** The unread messages that the reader has jumped over. */
  skipped?: { after: number; count: string };
}

/** How far a reader has got. */
export interface Place {
  /** The time of the last message that has been on their screen, on any device. */
  seen: Store<number>;
  view: Store<View>;
  /** What others have written since, as far as it is loaded. */
  unread: () => FeedEntry[];
  /** As "60", or "512+" while there are more to load. */
  count: () => string;
  see: (id: string) => void;
  /** Stores the mark now, and not at its next turn. */
  save: () => void;
  drawLine: (id?: string) => void;
  /** Makes ready to show the message of this time. Unread ones before it count as skipped. */
  visit: (time: number, loaded: boolean) => void;
  toLatest: (skipping: boolean) => void;
  toSkipped: () => void;
  forgetSkipped: () => void;
  start: () => () => void;
}

export function createPlace(uid: string, room: string, feed: Feed): Place {
  const seen = createStore(0);
  const view = createStore<View>({ jumps: 0 });
  const markPath = `${statePath(uid, room)}/readUpTo`;
  let unsaved = false;
  /** How far they have read on from a message that they were taken to, which may be years before the mark. */
  const visited = createStore(Infinity);

  const entries = (): FeedEntry[] => feed.list.get().entries ?? [];
  const ahead = (): FeedEntry[] =>
    entries().filter(({ timestamp }) => timestamp > seen.get());
  const unread = (): FeedEntry[] =>
    ahead().filter((entry) => entry.uid !== uid);
  const partial = (): boolean => feed.list.get().newer !== 'none';
  const count = (): string => `${unread().length}${partial() ? '+' : ''}`;
  const drawLine = (id?: string): void =>
    view.set({
      ...view.get(),
      line: entries().find((entry) => entry.id === id)?.timestamp,
    });
  const jump = (to: Omit<View, 'jumps'>): void =>
    view.set({ ...to, jumps: view.get().jumps + 1 });

  function mark(time: number): void {
    unsaved = true;
    seen.set(time);
  }

  function save(): void {
    // A write that waited offline could land after another device had read further.
    if (!unsaved || !navigator.onLine) return;
    unsaved = false;
    write({ [markPath]: seen.get() }).catch(console.warn);
  }

  function start(): () => void {
    let stage: 'waiting' | 'opening' | 'open' = 'waiting';
    function keepUp(): void {
      if (!feed.list.get().entries) return;
      if (stage === 'opening') {
        stage = 'open';
        // A newcomer has missed nothing, and needs a mark even in an empty room.
        if (!seen.get()) mark(entries().at(-1)?.timestamp || 1);
        drawLine(unread()[0]?.id);
      }
      const from = Math.min(seen.get(), visited.get());
      const loaded = entries().filter(({ timestamp }) => timestamp > from);
      if (loaded.length < LIMITS.chatAhead) feed.loadNewer();
    }

    const timer = setInterval(save, MARK_EVERY_MS);
    document.addEventListener('visibilitychange', save);
    addEventListener('pagehide', save);
    const stops = [
      feed.list.subscribe(keepUp),
      seen.subscribe(keepUp),
      visited.subscribe(keepUp),
      watchValue(markPath, (value) => {
        const stored = Number(value) || 0;
        if (stored > seen.get()) seen.set(stored);
        if (stage !== 'waiting') return;
        stage = 'opening';
        // The database has answered, so its clock is known.
        feed.open(seen.get() || serverNow());
      }),
      feed.stop,
    ];
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', save);
      removeEventListener('pagehide', save);
      for (const stop of stops) stop();
      save();
    };
  }

  return {
    seen,
    view,
    unread,
    count,
    drawLine,
    start,
    save,
    see(id) {
      const index = entries().findIndex((entry) => entry.id === id);
      const [last, next] = entries().slice(index, index + 2);
      if (!last) return;
      // The mark is a time, so it must stop short of one that an unseen message shares.
      const time = last.timestamp - Number(last.timestamp === next?.timestamp);
      if (time > visited.get()) visited.set(time);
      if (time > seen.get()) mark(time);
    },
    visit(time, loaded) {
      const passed = unread().filter(({ timestamp }) => timestamp < time);
      const skipped = {
        after: seen.get(),
        count: `${passed.length}${loaded ? '' : '+'}`,
      };
      if (passed.length > 0 && !view.get().skipped)
        view.set({ ...view.get(), skipped });
      if (loaded) return;
      feed.open(time);
      visited.set(time);
    },
    toLatest(skipping) {
      jump({
        skipped: skipping
          ? { after: seen.get(), count: count() }
          : view.get().skipped,
      });
      if (partial()) feed.open(serverNow());
      visited.set(Infinity);
    },
    toSkipped() {
      const after = view.get().skipped?.after ?? seen.get();
      const loaded =
        (feed.list.get().older === 'none' ||
          (entries()[0]?.timestamp ?? Infinity) <= after) &&
        (!partial() || (entries().at(-1)?.timestamp ?? 0) > after);
      mark(after);
      save();
      jump({ line: after + 1 });
      if (!loaded) feed.open(after);
    },
    forgetSkipped: () => view.set({ ...view.get(), skipped: undefined }),
  };
}
