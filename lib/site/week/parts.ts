import 'server-only';
import { latestAnnouncements } from '@/lib/features/announcements/reading';
import { feedPage } from '@/lib/features/blog/published';
import { dueSoon } from '@/lib/features/classes/course';
import { unreadRooms } from '@/lib/features/rooms/reading';
import type { Actor } from '@/lib/platform/identity/schema';
import { toAppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { attentionOf } from '@/lib/site/attention/server';
import { turnsIn } from '@/lib/site/attention/wording';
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

export async function awaiting(actor: Actor): Promise<Item[]> {
  const [attention, due] = await Promise.all([
    attentionOf(actor),
    dueSoon(actor),
  ]);
  const turns = turnsIn(attention).map(({ href, title, count }) => ({
    href,
    title: `${title} (${count})`,
  }));
  return [...due, ...turns];
}

export async function roomsToRead(actor: Actor): Promise<Item[]> {
  return (await unreadRooms(actor)).map(({ id, name, unread, more }) => ({
    href: routes.room(id),
    title: name,
    detail: `${unread}${more ? '+' : ''} unread message${unread === 1 ? '' : 's'}`,
  }));
}
