import 'server-only';
import { AsyncLocalStorage } from 'node:async_hooks';
import { PHASE_PRODUCTION_BUILD } from 'next/constants';
import { cache } from 'react';
import { dropPages, keepPages } from '@/lib/platform/cache/page-cache.mjs';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import { type Content, contentWith, SHIPPED } from './content';
import { contentRevisions, contentState } from './records';
import { SITE } from './revision';

interface Copy {
  heads: string;
  content: Content;
  /** When the read that found it began. */
  askedAt: number;
}

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as { contentCopy?: Copy; contentDownAt?: number };

/** Reads only the revisions that the last copy lacks. */
async function contentAt(heads: string[], last?: Content): Promise<Content> {
  const known = new Map(
    [...(last?.edits.values() ?? [])].map((each) => [each.id, each]),
  );
  const lacking = heads.filter((id) => !known.has(id));
  for (const each of await contentRevisions.readMany(lacking))
    known.set(each.id, each);
  for (const id of heads.filter((each) => !known.has(each)))
    console.error(
      `The revision ${id} is missing, so an original shows in its place.`,
    );
  const content = contentWith(heads.flatMap((id) => known.get(id) ?? []));
  for (const key of content.unreadable)
    console.error(`The edit of ${key} cannot be read, so the original shows.`);
  return content;
}

/** As it is at this moment. It fails while Firestore is down, so use it for whatever is recorded. */
export async function currentContent(): Promise<Content> {
  const askedAt = performance.now();
  const ids = (await contentState.read(SITE))?.heads ?? [];
  const last = shared.contentCopy;
  const content =
    last?.heads === ids.join()
      ? last.content
      : await contentAt(ids, last?.content);
  // Only those that were found, so that a missing one is asked for again.
  const heads = [...content.edits.values()].map(({ id }) => id).join();

  const newest = shared.contentCopy;
  if (newest && newest.askedAt > askedAt) return newest.content;
  shared.contentCopy = { heads, content, askedAt };
  if (!newest) keepPages();
  else if (newest.heads !== heads) dropPages();
  return content;
}

/** For this long after a read has failed, a page gives the next only a moment. The read itself goes on. */
const OUTAGE_MS = 30_000;
const MOMENT_MS = 500;

async function attempt(): Promise<Content> {
  try {
    const content = await currentContent();
    shared.contentDownAt = undefined;
    return content;
  } catch (error) {
    shared.contentDownAt = Date.now();
    throw error;
  }
}

const pinned = new AsyncLocalStorage<Content>();

/** Outside a page, React shares no read. Within `work`, every `readContent` gives the same. */
export async function readingOnce<T>(work: () => Promise<T>): Promise<T> {
  return pinned.run(await readContent(), work);
}

/**
 * For whatever is shown. While Firestore is down it gives the last copy, or with none `content/` itself,
 * which no cache then keeps. A page reads once, however many of its parts ask.
 */
export const readContent = cache(async (): Promise<Content> => {
  if (process.env.NEXT_PHASE === PHASE_PRODUCTION_BUILD) return SHIPPED;
  const known = pinned.getStore();
  if (known) return known;
  const isDown = Date.now() - (shared.contentDownAt ?? 0) < OUTAGE_MS;
  try {
    return await (isDown ? withDeadline(attempt(), MOMENT_MS) : attempt());
  } catch (error) {
    if (!(error instanceof AppError && error.code === 'unavailable'))
      throw error;
    return shared.contentCopy?.content ?? SHIPPED;
  }
});
