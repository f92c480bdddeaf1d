/** Within this many pixels of the end, the reader is at the end. */
const NEAR_END = 48;
/** Within this many of the top, older messages are wanted. */
const NEAR_TOP = 400;
/** The room above an unread message, for the line that says so. */
const HEADROOM = 64;
/** Messages that come within this time of each other come at once. */
const BURST_MS = 1_000;

interface Listeners {
  firstUnread: () => HTMLElement | null;
  /** The last message that is wholly on the screen, or above it. */
  onSeen: (id: string) => void;
  /** More has come than the screen holds, beginning with this message. */
  onBehind: (id?: string) => void;
  onFollowing: (following: boolean) => void;
  onNearTop: () => void;
}

export interface ScrollKeeper {
  toEnd: () => void;
  show: (element: HTMLElement) => void;
  /** For when the rows change, which need not change any size. */
  refresh: () => void;
  stop: () => void;
}

/**
 * Keeps a reader at the end of a list if they are there, but never past what they have not seen.
 * Otherwise it keeps what they are reading still, whatever changes above it. Safari has no scroll
 * anchoring of its own.
 */
export function keepScroll(
  box: HTMLElement,
  content: HTMLElement,
  { firstUnread, onSeen, onBehind, onFollowing, onNearTop }: Listeners,
): ScrollKeeper {
  let following = true;
  let lastTop = 0;
  /** Several, because the first may be deleted. */
  let anchors: [row: HTMLElement, offsetTop: number][] = [];
  /** The first of the messages that have just come. */
  let burst: { row: HTMLElement | null; until: number } | undefined;

  const atEnd = (): boolean =>
    box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;

  function follow(now: boolean): void {
    following = now;
    if (!now) burst = undefined;
    onFollowing(now);
  }

  function undoShift(): void {
    const [row, offsetTop = 0] =
      anchors.find(([each]) => each.isConnected) ?? [];
    if (row && row.offsetTop !== offsetTop)
      box.scrollTop += row.offsetTop - offsetTop;
  }

  function note(): void {
    lastTop = box.scrollTop;
    const rows = [...content.querySelectorAll<HTMLElement>('[data-message]')];
    const first = rows.findIndex((row) => row.offsetTop >= lastTop);
    anchors = (first < 0 ? rows.slice(-1) : rows.slice(first, first + 3)).map(
      (row) => [row, row.offsetTop],
    );

    const bottom = atEnd() ? Infinity : lastTop + box.clientHeight;
    const id = rows.findLast(
      (row) =>
        !row.dataset.outgoing && row.offsetTop + row.offsetHeight <= bottom,
    )?.dataset.message;
    if (id && !document.hidden) onSeen(id);
  }

  function keepUp(): void {
    if (!burst?.row?.isConnected || performance.now() > burst.until)
      burst = { row: firstUnread(), until: performance.now() + BURST_MS };
    const farthest = (burst.row?.offsetTop ?? Infinity) - HEADROOM;
    box.scrollTop = Math.min(box.scrollHeight, Math.max(farthest, lastTop));
    if (atEnd()) return void (box.scrollTop = box.scrollHeight);
    onBehind(burst.row?.dataset.message);
    follow(false);
  }

  function onScroll(): void {
    // The list can grow in the same frame as a scroll, so only moving up counts as leaving the end.
    const movedUp = box.scrollTop < lastTop;
    if (!following) undoShift();
    if (atEnd()) follow(true);
    else if (movedUp) follow(false);
    note();
    if (!following && box.scrollTop < NEAR_TOP) onNearTop();
  }

  function onResize(): void {
    if (box.scrollTop < lastTop && !atEnd()) follow(false);
    if (following) keepUp();
    else undoShift();
    note();
  }

  const observer = new ResizeObserver(onResize);
  observer.observe(box);
  observer.observe(content);
  box.addEventListener('scroll', onScroll, { passive: true });
  document.addEventListener('visibilitychange', onResize);

  return {
    toEnd() {
      follow(true);
      burst = undefined;
      box.scrollTop = box.scrollHeight;
      note();
    },
    show(element) {
      box.scrollTop = element.offsetTop - box.clientHeight / 4;
      follow(atEnd());
      note();
    },
    refresh: onResize,
    stop() {
      document.removeEventListener('visibilitychange', onResize);
      observer.disconnect();
      box.removeEventListener('scroll', onScroll);
    },
  };
}
