import {
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useStore } from '@/lib/platform/browser/use-store';
import { outbox } from './outbox';
import type { Message } from './schema';
import { keepScroll, type ScrollKeeper } from './scroll-keeper';
import { useRoom } from './use-room';

interface Scroll {
  box: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  /** Undefined until the list has opened. */
  following?: boolean;
  toLatest: () => void;
}

const rowOf = (list: HTMLElement | null, id = ''): HTMLElement | null =>
  list?.querySelector(`[data-message="${CSS.escape(id)}"]`) ?? null;

/** Opens at the first unread message, notes what is seen, follows what one sends, and goes to a message that is sought. */
export function useScroll(): Scroll {
  const { feed, place, sought } = useRoom();
  const { entries, newer } = useStore(feed.list);
  const { jumps } = useStore(place.view);
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const keeper = useRef<ScrollKeeper>(null);
  const [following, setFollowing] = useState<boolean>();
  const ready = entries !== undefined;

  useLayoutEffect(() => {
    if (!box.current || !content.current) return;
    const made = keepScroll(box.current, content.current, {
      firstUnread: () => rowOf(content.current, place.unread()[0]?.id),
      onSeen: place.see,
      onBehind: place.drawLine,
      onFollowing: (now) => setFollowing(ready ? now : undefined),
      onNearTop: feed.loadOlder,
    });
    keeper.current = made;
    const start =
      rowOf(content.current, sought.get()?.id) ??
      content.current.querySelector<HTMLElement>('[data-unread]');
    if (start) made.show(start);
    else made.toEnd();
    return made.stop;
  }, [feed, place, sought, ready, jumps]);

  useLayoutEffect(() => keeper.current?.refresh(), [entries]);

  useEffect(() => {
    let before = outbox.waiting.get().length;
    return outbox.waiting.subscribe(() => {
      const { length } = outbox.waiting.get();
      // Someone who answers half-way through what they missed stays there.
      if (length > before && place.unread().length === 0)
        keeper.current?.toEnd();
      before = length;
    });
  }, [place]);

  const target = useStore(sought);
  const visited = useRef<Message>(null);
  useEffect(() => {
    if (!target || !ready) return;
    const row = rowOf(content.current, target.id);
    if (visited.current !== target) {
      visited.current = target;
      place.visit(target.timestamp, Boolean(row));
      if (!row) return;
    }
    visited.current = null;
    sought.set(null);
    if (!row) return;
    keeper.current?.show(row);
    row.focus({ preventScroll: true });
  }, [target, entries, ready, place, sought]);

  function toLatest(): void {
    const first = rowOf(content.current, place.unread()[0]?.id);
    if (!box.current || !first) return place.toLatest(false);
    const lastScreen = box.current.scrollHeight - box.current.clientHeight;
    place.toLatest(newer !== 'none' || first.offsetTop < lastScreen);
  }

  return { box, content, following, toLatest };
}
