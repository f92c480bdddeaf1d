import 'server-only';
import { announcements } from '@/lib/features/announcements/records';
import { removeAnnouncement } from '@/lib/features/announcements/server';
import type { Post } from '@/lib/features/blog/post';
import { messagesPath } from '@/lib/features/chat/paths';
import { discussionId } from '@/lib/features/comments/keys';
import { comments } from '@/lib/features/comments/records';
import { eraseComment } from '@/lib/features/comments/writing';
import { prayers } from '@/lib/features/prayer/records';
import { erasePrayer } from '@/lib/features/prayer/store';
import { rooms } from '@/lib/features/rooms/records';
import { withLock } from '@/lib/firebase/lock';
import { queryNodes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { writeNodes } from '@/lib/platform/records/sequel';
import { isSamplePerson, SAMPLE, SAMPLE_COMMUNITY } from './sample-names';

// Each gives the way to remove a sample, or null if it is gone or someone has made it their own.

export type Removal = () => Promise<void>;

export async function theComment(): Promise<Removal | null> {
  const comment = await comments.read(SAMPLE);
  return comment && isSamplePerson(comment.uid) && !comment.edited
    ? () => eraseComment(SAMPLE)
    : null;
}

export async function hasComments({ id, slug }: Post): Promise<boolean> {
  const discussion = discussionId(id, slug);
  const { items } = await comments.page('all', { discussion, limit: 2 });
  return items.some((comment) => comment.id !== SAMPLE || comment.edited);
}

export async function thePrayer(): Promise<Removal | null> {
  const prayer = await prayers.read(SAMPLE);
  return prayer?.text === SAMPLE_COMMUNITY.prayer && prayer.news.length === 0
    ? () => erasePrayer(SAMPLE)
    : null;
}

export async function theAnnouncement(actor: Actor): Promise<Removal | null> {
  const stored = await announcements.read(SAMPLE);
  return stored?.content === SAMPLE_COMMUNITY.announcement
    ? () => removeAnnouncement(actor, SAMPLE)
    : null;
}

async function isUnusedRoom(): Promise<boolean> {
  const [room, messages] = await Promise.all([
    rooms.read(SAMPLE),
    queryNodes(messagesPath(SAMPLE), { orderBy: 'timestamp', first: 2 }),
  ]);
  return (
    room?.name === SAMPLE_COMMUNITY.room &&
    room.audience === 'member' &&
    messages.every(
      ({ key, value }) => key === SAMPLE && !Object(value).editedAt,
    )
  );
}

export async function theRoom(): Promise<Removal | null> {
  if (!(await isUnusedRoom())) return null;
  return () =>
    withLock('rooms', async () => {
      if (await isUnusedRoom())
        await writeNodes({ [`${rooms.name}/${SAMPLE}`]: null });
    });
}
