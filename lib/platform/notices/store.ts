import 'server-only';
import { createHash } from 'node:crypto';
import { writeDocuments } from '@/lib/firebase/documents';
import { nudgeMembers } from '@/lib/platform/nudges/nudge';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { notices } from './records';
import type { Notice } from './schema';

export const hashOf = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 32);

/** Nothing is left to send. */
export const SETTLED = { dueKey: null, letter: null, tries: 0, stuck: false };

export async function deleteNotices(ids: string[]): Promise<void> {
  if (ids.length > 0)
    await writeDocuments(
      ids.map((id) => ({ collection: notices.name, id, how: 'delete' })),
    );
}

/**
 * Changes notices as they were read. It takes no lock, since thousands are made at once, so it looks again afterwards:
 * one that was deleted meanwhile is not left as a fragment, and one that was renewed is not lost.
 */
export async function amend(
  list: Notice[],
  fields: (notice: Notice) => Partial<Notice>,
): Promise<void> {
  if (list.length === 0) return;
  await writeDocuments(
    list.map((notice) => notices.merging(notice.id, fields(notice))),
  );
  const stored = await notices.readMany(list.map(({ id }) => id));
  for (const { id, cause } of list) {
    const now = stored.find((each) => each.id === id);
    if (!now) await notices.delete(id);
    else if (now.cause !== cause)
      await notices.merge(id, {
        ...SETTLED,
        unread: true,
        dueKey: now.dueKey ?? sortKeyOf(Date.now(), id),
      });
  }
}

export async function markRead(list: Notice[]): Promise<void> {
  const unread = list.filter((notice) => notice.unread);
  await amend(unread, () => ({ ...SETTLED, unread: false }));
  await nudgeMembers(unread.map(({ to }) => to));
}

const AT_ONCE = 100;

/** From everyone who got it. */
export async function withdrawTopic(topic: string): Promise<void> {
  for (;;) {
    const { items } = await notices.page('topic', { topic, limit: AT_ONCE });
    await deleteNotices(items.map(({ id }) => id));
    await nudgeMembers(items.map(({ to }) => to));
    if (items.length < AT_ONCE) return;
  }
}
