import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { unreadNotices } from '@/lib/site/notices/list';
import {
  announcementsIn,
  awaiting,
  orNull,
  postsIn,
  roomsToRead,
} from './parts';
import { besides, type Week, WEEK_MS } from './schema';
import { answersOf, nextServices } from './services';

export async function weekOf(actor: Actor): Promise<Week> {
  const now = Date.now();
  const [services, answers, announcements, posts, turns, notices, rooms] =
    await Promise.all([
      orNull(nextServices()),
      orNull(answersOf(actor.uid)),
      // Two weeks, for one who looks in each Sunday and has missed one.
      orNull(announcementsIn([now - 2 * WEEK_MS, Infinity])),
      orNull(postsIn([now - WEEK_MS, Infinity])),
      orNull(awaiting(actor)),
      orNull(unreadNotices(actor)),
      orNull(roomsToRead(actor)),
    ]);
  return {
    services,
    answers,
    announcements,
    posts,
    awaiting: turns,
    notices:
      notices && besides(notices, [announcements ?? [], rooms ?? []].flat()),
    rooms,
  };
}
