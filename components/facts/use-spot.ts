import { type RefObject, useEffect, useState } from 'react';
import type { Path } from '@/lib/features/facts/field';

const CONTROLS = 'input:not([hidden]), textarea, select, button';

/** Where in a form the person is: which entries are open, and what takes the focus once they are drawn. */
export function useSpot(
  form: RefObject<HTMLElement | null>,
  first: () => Path,
): [open: Path, goTo: (open: Path, name?: string) => void] {
  const [spot, setSpot] = useState(() => {
    const open = first();
    return { open, name: open.join('.') };
  });
  useEffect(() => {
    const element = form.current?.querySelector<HTMLElement>(
      `[data-field="${CSS.escape(spot.name)}"]`,
    );
    const control = element?.matches(CONTROLS)
      ? element
      : element?.querySelector<HTMLElement>(CONTROLS);
    control?.focus({ preventScroll: true });
    // An open entry's fields lie below its line, and a long list's name and fault stand at its top.
    const opened = element?.getAttribute('aria-expanded') === 'true';
    const tall = (element?.offsetHeight ?? 0) > innerHeight / 2;
    element?.scrollIntoView({ block: opened || tall ? 'start' : 'nearest' });
  }, [form, spot]);
  return [spot.open, (open, name = open.join('.')) => setSpot({ open, name })];
}
