import { clip, visible } from '@/lib/shared/text/fold';

const LONGEST = 100;

/** A name with all but its letters, digits and round brackets removed. */
export function normaliseName(name: string): string {
  // Marks stay with their letters: many scripts cannot be written without them.
  const kept = visible(name).match(/\p{L}[\p{L}\p{M}]*|[\p{N}()]/gu) ?? [];
  return kept.join('').normalize('NFC');
}

/** The handle that a name gets on its nth try. */
export function handleFor(name: string, attempt: number): string {
  const base = clip(normaliseName(name), LONGEST - 10) || 'Member';
  return attempt === 1 ? base : `${base}(${attempt})`;
}

/** What two handles share when they differ only in case. Empty if none could match. */
export function handleKey(handle: string): string {
  const normal = normaliseName(handle);
  if (normal.length > LONGEST) return '';
  return normal
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .normalize('NFC');
}
