import 'server-only';
import { excerptOf } from '@/lib/features/blog/text';
import { withLock } from '@/lib/firebase/lock';
import type { Changes } from '@/lib/firebase/nodes';
import { type Sequel, writeNodes } from '@/lib/platform/records/sequel';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { announcements } from './records';
import type { Announcement, Words } from './schema';

type Fields = Pick<Announcement, 'id' | 'to' | 'by'> &
  (Words | { post: string });

export const withAnnouncement = <T>(
  id: string,
  work: () => Promise<T>,
): Promise<T> => withLock(`announcement-${id}`, work);

/** Call it under the lock, and follow the events outside it, so that a repeat need not wait for them. */
export function storeAnnouncement(
  { id, ...fields }: Fields,
  sequels: Sequel[],
  also: Changes = {},
): Promise<void> {
  const at = Date.now();
  const sortKey = sortKeyOf(at, id);
  const news = 'content' in fields && {
    newsKey: sortKey,
    excerpt: excerptOf(fields),
  };
  return writeNodes({
    ...also,
    ...Object.assign({}, ...sequels.map(({ nodes }) => nodes)),
    [`${announcements.name}/${id}`]: { ...fields, ...news, at, sortKey },
  });
}
