import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { watchKeyboard } from '@/lib/platform/browser/keyboard';
import { Place, type PlaceName, type Unread } from './places';

const NAMES: PlaceName[] = ['week', 'chat', 'rooms', 'prayer', 'notices'];

/** Shown on phones alone. It comes last in the page, as it does on the screen. */
export function BottomBar({ unread }: { unread: Unread }): ReactNode {
  useEffect(watchKeyboard, []);
  return createPortal(
    <nav aria-label="Shortcuts" className="bottom-bar">
      {NAMES.map((name) => (
        <Place key={name} name={name} unread={unread} />
      ))}
    </nav>,
    document.body,
  );
}
