import {
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useStore } from '@/lib/platform/browser/use-store';
import { outbox } from './outbox';
import { keepScroll, type ScrollKeeper } from './scroll-keeper';
import { useRoom } from './use-room';

interface Scroll {
  box: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  /** Undefined until the list has opened, so that nothing counts as read before it is seen. */
  following?: boolean;
  toEnd: () => void;
}

/** Opens at the first unread message, follows what one sends, and goes to a quoted message. */
export function useScroll(ready: boolean): Scroll {
  const { feed, sought } = useRoom();
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const keeper = useRef<ScrollKeeper>(null);
  const [following, setFollowing] = useState<boolean>();

  useLayoutEffect(() => {
    if (!box.current || !content.current) return;
    const made = keepScroll(box.current, content.current, {
      onFollowing: (now) => ready && setFollowing(now),
      onNearTop: feed.loadOlder,
    });
    keeper.current = made;
    const unread =
      ready && content.current.querySelector<HTMLElement>('[data-unread]');
    if (unread) made.show(unread);
    else made.toEnd();
    return made.stop;
  }, [feed, ready]);

  useEffect(() => {
    let waiting = outbox.get().length;
    return outbox.subscribe(() => {
      if (outbox.get().length > waiting) keeper.current?.toEnd();
      waiting = outbox.get().length;
    });
  }, []);

  const target = useStore(sought);
  const { entries, older } = useStore(feed.list);
  useEffect(() => {
    if (!target) return;
    const row = content.current?.querySelector<HTMLElement>(
      `[data-message="${CSS.escape(target.id)}"]`,
    );
    const fartherBack =
      older !== 'none' && target.timestamp <= (entries?.[0]?.timestamp ?? 0);
    if (!row && fartherBack) return feed.loadOlder();
    sought.set(null);
    if (!row) return;
    keeper.current?.show(row);
    row.focus({ preventScroll: true });
  }, [target, entries, older, feed, sought]);

  return { box, content, following, toEnd: () => keeper.current?.toEnd() };
}
