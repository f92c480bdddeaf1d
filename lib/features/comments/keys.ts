import 'server-only';
import { createHash } from 'node:crypto';
import { sortKeyOf } from '@/lib/shared/time/sort-key';

const END_OF_TIME = 1e14;

const hash = (text: string): string =>
  createHash('sha256').update(text).digest('hex');

/** A deleted post's id can be taken again, but never its address. So no post inherits another's comments. */
export const discussionId = (post: string, slug: string): string =>
  hash(`${post}/${slug}`).slice(0, 32);

/** The newest thread comes first, and its replies follow it from the oldest. */
export function placeOf(
  id: string,
  at: number,
  within?: string,
): { thread: string; sortKey: string } {
  const mark = hash(id).slice(0, 8);
  const thread = within ?? sortKeyOf(END_OF_TIME - at, mark);
  return {
    thread,
    sortKey: within ? `${thread}-${sortKeyOf(at, mark)}` : thread,
  };
}
