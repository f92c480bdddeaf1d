import { useEffect, useState } from 'react';
import { useSession } from '@/lib/platform/identity/use-session';
import type { Finder } from '@/lib/shared/citations/find';
import { askAs, readerIn } from './client';
import type { Shelf } from './schema';

const KEPT_MS = 30_000;

/** One answer serves every message on the screen. The chat has no room for SWR. */
let kept: { reader: string; at: number; shelf: Promise<Shelf> } | undefined;
const finders = new WeakMap<Shelf, Finder>();

async function finderFor(
  words: string,
  reader: string,
): Promise<Finder | undefined> {
  if (kept?.reader !== reader || Date.now() - kept.at > KEPT_MS)
    kept = { reader, at: Date.now(), shelf: askAs(['/api/shelf', reader]) };
  const shelf = await kept.shelf;
  if (!new RegExp(shelf.hint, 'iu').test(words)) return;
  const { citationFinder } = await import('@/lib/shared/citations/find');
  if (!finders.has(shelf)) finders.set(shelf, citationFinder(shelf.texts));
  return finders.get(shelf);
}

/**
 * For words that the browser draws. It fetches the library's names once they hold a digit, and the finder's
 * code once they hold a name. Until then, and if either fails, their citations stay text.
 */
export function useFinder(words: string): Finder | undefined {
  const reader = readerIn(useSession());
  const [found, setFound] = useState<{ reader: string; find?: Finder }>();
  useEffect(() => {
    if (reader === undefined || !/\d/.test(words)) return;
    let wanted = true;
    finderFor(words, reader).then(
      (find) => wanted && find && setFound({ reader, find }),
      console.warn,
    );
    return () => void (wanted = false);
  }, [words, reader]);
  return found?.reader === reader ? found?.find : undefined;
}
