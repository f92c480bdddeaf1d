import 'server-only';
import type * as z from 'zod';
import type { Actor } from '@/lib/platform/identity/schema';
import { channelOf } from '@/lib/platform/notices/choices';
import { notices } from '@/lib/platform/notices/records';
import type {
  Choices,
  Notice,
  readingSchema,
  ShownNotice,
} from '@/lib/platform/notices/schema';
import { markRead } from '@/lib/platform/notices/store';
import { wordAll, type Worded } from '@/lib/platform/notices/wording';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { KINDS, NOTICE_JOBS } from './kinds';

/** How far to read past notices that have lapsed. */
const MOST_PAGES = 8;
const MARKED_AT_ONCE = 200;

function shown({
  notice,
  title,
  detail = '',
  href,
  seen,
}: Worded): ShownNotice {
  const { id, kind, at, unread } = notice;
  return { id, kind, at, unread: unread && !seen, title, detail, href };
}

/** Reads on until it has a page's worth that are `wanted`. */
async function gather(
  reader: Actor,
  read: (after?: string) => Promise<Paged<Notice>>,
  wanted: (each: Worded) => boolean,
  after?: string,
): Promise<Paged<ShownNotice>> {
  const items: ShownNotice[] = [];
  for (let pages = 1; ; pages++) {
    const { items: stored, next } = await read(after);
    const worded = await wordAll(stored, reader, KINDS);
    items.push(...worded.filter(wanted).map(shown));
    if (!next || items.length >= LIMITS.listPage || pages === MOST_PAGES)
      return { items, next };
    after = next;
  }
}

/** Newest first. */
export function noticePage(
  reader: Actor,
  from?: string,
): Promise<Paged<ShownNotice>> {
  return gather(
    reader,
    (after) => notices.page('of', { to: reader.uid, after }),
    () => true,
    from,
  );
}

/** The newest, up to a page's worth. */
export async function unreadNotices(
  reader: Actor,
  wanted: (each: Worded) => boolean = () => true,
): Promise<ShownNotice[]> {
  const { items } = await gather(
    reader,
    (after) => notices.page('unread', { to: reader.uid, unread: true, after }),
    (each) => !each.seen && wanted(each),
  );
  return items.slice(0, LIMITS.listPage);
}

/** What is still unread of the kinds that they keep for the weekly letter. */
export function noticesForLetter(
  reader: Actor,
  choices: Choices,
  since: number,
): Promise<ShownNotice[]> {
  return unreadNotices(
    reader,
    ({ kind, notice }) =>
      notice.at > since && channelOf(kind, choices) === 'weekly',
  );
}

export async function readNotices(
  { uid }: Actor,
  which: z.output<typeof readingSchema>,
): Promise<void> {
  if ('id' in which) {
    const found = await notices.readMany([which.id]);
    return markRead(found.filter(({ to }) => to === uid));
  }
  if ('kind' in which && which.subject !== undefined) {
    const job = NOTICE_JOBS.find(({ notice }) => notice.name === which.kind);
    return job?.markRead(uid, which.subject);
  }
  let after: string | undefined;
  do {
    const { items, next } = await notices.page('unread', {
      to: uid,
      unread: true,
      after,
      limit: MARKED_AT_ONCE,
    });
    await markRead(
      items.filter(({ at, kind }) =>
        'upTo' in which ? at <= which.upTo : kind === which.kind,
      ),
    );
    after = next ?? undefined;
  } while (after);
}
