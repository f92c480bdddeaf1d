import type { ByteRange } from '@/lib/firebase/files';

/**
 * The part of a file that a `Range` header asks for. A header that is malformed, or asks for several
 * parts, gets the whole file, as HTTP allows.
 */
export function rangeOf(
  header: string | null,
  size: number,
): ByteRange | 'whole' | 'outside' {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? '') ?? [];
  if (!first && !last) return 'whole';
  if (first && last && Number(last) < Number(first)) return 'whole';
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start < size ? { start, end } : 'outside';
}
