import 'server-only';
import { AppError } from '@/lib/shared/errors';
import { dropPages } from './page-cache.mjs';

/** For answers that are the same for everyone. Only the CDN keeps them, and briefly. */
export const SHARED_CACHING = 'public, max-age=0, s-maxage=30';

const COPIES_KEPT = 300;
/** Another server may have deleted what a copy shows, so one that has lain unused for long is not trusted. */
const COPY_LASTS_MS = 5 * 60_000;

type Copies = Map<string, { value: unknown; usedAt: number }>;

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as { lastGoodCopies?: Copies };
const copies = (): Copies => (shared.lastGoodCopies ??= new Map());

/** Reads afresh. While the backend is down it gives the last result for the key, if any. */
export async function withLastGood<T>(
  key: string,
  read: () => Promise<T>,
): Promise<T> {
  // A write during the read swaps the map, and this result then goes with the old one.
  const kept = copies();
  try {
    const result = await read();
    kept.delete(key);
    if (result !== null) kept.set(key, { value: result, usedAt: Date.now() });
    const [oldest] = kept.keys();
    if (oldest && kept.size > COPIES_KEPT) kept.delete(oldest);
    return result;
  } catch (error) {
    const down = error instanceof AppError && error.code === 'unavailable';
    const copy = copies().get(key);
    if (!down || !copy || Date.now() - copy.usedAt > COPY_LASTS_MS) throw error;
    copy.usedAt = Date.now();
    return copy.value as T;
  }
}

/** Call after any write that the public can see. Writes are rare, so every page goes. */
export function refreshPublicPages(): void {
  shared.lastGoodCopies = new Map();
  dropPages();
}
