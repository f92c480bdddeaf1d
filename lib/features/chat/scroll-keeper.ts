/** Within this many pixels of the end, the reader is at the end. */
const NEAR_END = 48;
/** Within this many of the top, older messages are wanted. */
const NEAR_TOP = 400;

interface Listeners {
  onFollowing: (following: boolean) => void;
  onNearTop: () => void;
}

export interface ScrollKeeper {
  toEnd: () => void;
  show: (element: HTMLElement) => void;
  stop: () => void;
}

/**
 * Keeps a reader at the end of a list if they are there, and otherwise keeps what they are reading
 * still, whatever changes above it. Safari has no scroll anchoring of its own.
 */
export function keepScroll(
  box: HTMLElement,
  content: HTMLElement,
  { onFollowing, onNearTop }: Listeners,
): ScrollKeeper {
  let following = true;
  let lastTop = 0;
  /** Several, because the first may be deleted. */
  let anchors: [row: HTMLElement, offsetTop: number][] = [];

  const atEnd = (): boolean =>
    box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;

  function follow(now: boolean): void {
    following = now;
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
    if (following) box.scrollTop = box.scrollHeight;
    else undoShift();
    note();
  }

  const observer = new ResizeObserver(onResize);
  observer.observe(box);
  observer.observe(content);
  box.addEventListener('scroll', onScroll, { passive: true });

  return {
    toEnd() {
      follow(true);
      box.scrollTop = box.scrollHeight;
      note();
    },
    show(element) {
      box.scrollTop = element.offsetTop - box.clientHeight / 4;
      follow(atEnd());
      note();
    },
    stop() {
      observer.disconnect();
      box.removeEventListener('scroll', onScroll);
    },
  };
}
