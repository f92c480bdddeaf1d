'use client';

import { type MouseEvent, type ReactNode, useRef } from 'react';

/**
 * Shows a footnote at the foot of the screen, so that the reader keeps their place. Its links also work
 * without this. Here they add nothing to the history, so Back still leaves the text.
 */
export function NoteReader({
  className = 'writing',
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const citation = useRef<HTMLElement>(null);

  function show(note: Element, from: HTMLElement, box: HTMLElement): void {
    const copy = note.cloneNode(true) as Element;
    copy.removeAttribute('id');
    box.firstElementChild?.replaceChildren(copy);
    if (!box.contains(from)) citation.current = from;
    if (!box.matches(':popover-open')) box.showPopover();
    box.focus({ preventScroll: true });
    from.scrollIntoView({ block: 'nearest' });
  }

  function follow(event: MouseEvent<HTMLElement>): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>(
      'a[role]',
    );
    const goal =
      link && event.currentTarget.querySelector<HTMLElement>(link.hash);
    const box = sheet.current;
    if (!goal || !box) return;
    event.preventDefault();
    if (link.hash.startsWith('#note') && 'popover' in box) {
      show(goal, link, box);
    } else if (box.contains(link)) {
      box.hidePopover();
      citation.current?.focus({ preventScroll: true });
    } else {
      goal.scrollIntoView({ block: 'center' });
      goal.focus({ preventScroll: true });
    }
  }

  return (
    <div className={className} onClick={follow}>
      {children}
      <div
        ref={sheet}
        popover="auto"
        role="note"
        tabIndex={-1}
        className="note-sheet"
      >
        <ol />
      </div>
    </div>
  );
}
