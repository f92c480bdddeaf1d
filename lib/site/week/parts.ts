import 'server-only';
import { latestAnnouncements } from '@/lib/features/announcements/reading';
import { feedPage } from '@/lib/features/blog/published';
import { dueSoon } from '@/lib/features/classes/course';
import { unreadRooms } from '@/lib/features/rooms/reading';
import type { Actor } from '@/lib/platform/identity/schema';
import { toAppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { attentionOf } from '@/lib/site/attention/server';
import { TURNS } from '@/lib/site/attention/turns';
import type { Item } from './schema';

const MOST_POSTS = 6;

/** After its first moment, and up to its last. */
export type Span = [from: number, until: number];

export const isWithin = ([from, until]: Span, at: number): boolean =>
  from < at && at <= until;

/** Lets one part fail alone. */
export function orNull<T>(part: Promise<T>): Promise<T | null> {
  return part.catch((error: unknown) => {
    console.warn(
      `A part of the week is left out: ${toAppError(error).message}`,
    );
    return null;
  });
}

export async function announcementsIn(span: Span): Promise<Item[]> {
  return (await latestAnnouncements(span[0]))
    .filter(({ at }) => isWithin(span, at))
    .map(({ href, title, excerpt }) => ({ href, title, detail: excerpt }));
}

export async function postsIn(span: Span): Promise<Item[]> {
  return (await feedPage()).cards
    .filter(({ date }) => isWithin(span, Date.parse(date ?? '')))
    .slice(0, MOST_POSTS)
    .map(({ slug, title, authorName }) => ({
      href: routes.post(slug),
      title,
      detail: `By ${authorName}`,
    }));
}

const WORK: Record<(typeof TURNS)[number], [title: string, href: string]> = {
  studies: ['Your turn in your studies', routes.studies],
  reports: ['Reports to look at', routes.reports],
  waiting: ['People waiting to join', routes.members],
  inbox: ['Messages to answer', routes.inbox],
  faculty: ['Applications and work to read', routes.faculty],
  failing: ['Work that the site could not finish', routes.failingWork],
  payments: ['Payments that fit no student', routes.payments],
};

export async function awaiting(actor: Actor): Promise<Item[]> {
  const [attention, due] = await Promise.all([
    attentionOf(actor),
    dueSoon(actor),
  ]);
  const turns = TURNS.filter((name) => attention[name] > 0).map((name) => {
    const [[title, href], count] = [WORK[name], attention[name]];
    const more = count < LIMITS.listPage ? '' : '+';
    return { href, title: `${title} (${count}${more})` };
  });
  return [...due, ...turns];
}

export async function roomsToRead(actor: Actor): Promise<Item[]> {
  return (await unreadRooms(actor)).map(({ id, name, unread, more }) => ({
    href: routes.room(id),
    title: name,
    detail: `${unread}${more ? '+' : ''} unread message${unread === 1 ? '' : 's'}`,
  }));
}
