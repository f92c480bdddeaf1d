import 'server-only';
import type { Bound, Child } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';

/** The database stamps a write as it makes it, so only the clocks can differ. */
const CLOCK_SLACK_MS = 10_000;
/** A server stamps a document before it sends it, and the write may be slow. */
const WRITE_SLACK_MS = 60_000;
const PAGE = 500;

/** The children whose `field`, a time by the database's clock, may be later than `time`. */
export async function* nodesSince(
  path: string,
  field: string,
  time: number,
): AsyncGenerator<Child[]> {
  let from: Bound = { value: time - CLOCK_SLACK_MS };
  for (;;) {
    const page = await queryNodes(path, {
      orderBy: field,
      startAfter: from,
      // Strings sort after numbers, and a damaged time would be read by every search.
      endAt: { value: Date.now() + CLOCK_SLACK_MS },
      first: PAGE,
    });
    yield page;
    const last = page[PAGE - 1];
    if (!last) return;
    from = { value: Object(last.value)[field], key: last.key };
  }
}

export const changedKeyAt = (time: number): string =>
  sortKeyOf(Math.max(0, time - WRITE_SLACK_MS), '');

export async function* pagesOf<T>(
  read: (options: { after?: string; limit: number }) => Promise<Paged<T>>,
  after?: string,
): AsyncGenerator<T[]> {
  do {
    const { items, next } = await read({ after, limit: PAGE });
    yield items;
    after = next ?? undefined;
  } while (after);
}
