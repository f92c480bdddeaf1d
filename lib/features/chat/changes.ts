import * as z from 'zod/mini';
import { keptPictureSchema } from '@/lib/features/pictures/kept-picture';
import { discardPicture } from '@/lib/features/pictures/use-picture-upload';
import type { Member } from '@/lib/platform/identity/schema';
import { AppError } from '@/lib/shared/errors';
import { deleteMessage, editMessage, messageExists, setLiked } from './client';
import type { MessageName } from './paths';
import { createQueue, type Outcome } from './queue';
import {
  type Composition,
  keptMentionsSchema,
  type Message,
  queuedRoomSchema,
} from './schema';

const changeSchema = z.object({
  /** The message's. */
  id: z.string(),
  room: queuedRoomSchema,
  kind: z.enum(['like', 'unlike', 'edit', 'delete']),
  text: z.string(),
  mentions: keptMentionsSchema,
  /** The picture that an edit leaves the message with. */
  picture: keptPictureSchema,
  newPicture: z.boolean(),
  /** The pictures that nothing will show once this is done. */
  unused: z.array(z.string()),
  queuedAt: z.number(),
  failed: z.boolean(),
});

export type Change = z.output<typeof changeSchema>;

const PLAIN = {
  text: '',
  mentions: [],
  picture: null,
  newPicture: false,
  unused: [],
};

const isLike = ({ kind }: Change): boolean => kind.endsWith('like');

function make(uid: string, change: Change): Promise<void> {
  const { kind, picture, newPicture, unused } = change;
  if (kind === 'delete') return deleteMessage(change, unused.length > 0);
  if (kind === 'edit')
    return editMessage(uid, change, change, newPicture ? picture : undefined);
  return setLiked(uid, change, kind === 'like');
}

async function attempt({ uid }: Member, change: Change): Promise<Outcome> {
  try {
    await make(uid, change);
  } catch (error) {
    if (error instanceof AppError && error.code === 'unavailable')
      return 'unreachable';
    // With the message gone, only an edit has anything left to lose.
    if (
      change.kind === 'edit' ||
      (await messageExists(change).catch(() => true))
    )
      return 'refused';
  }
  for (const url of change.unused) discardPicture(url);
  return 'done';
}

/** Edits, deletions and likes. A message has at most one like waiting, and one other change. */
export const changes = createQueue<Change>({
  // A tab of format 1 would send anything under `outbox` as a message.
  folders: ['chatChanges', 'roomChanges'],
  schema: changeSchema,
  keyOf: (change) => `${change.id}/${isLike(change) ? 'like' : 'content'}`,
  next: (waiting) => waiting.find(({ failed }) => !failed),
  attempt,
});

export const waitingChange = (
  { room, id }: MessageName,
  like = false,
): Change | undefined =>
  changes.waiting
    .get()
    .find(
      (change) =>
        change.id === id && change.room === room && isLike(change) === like,
    );

/** An edit that is still waiting is replaced, so its successor takes over its pictures. */
function unusedWith(name: MessageName, url?: string): string[] {
  return [...(waitingChange(name)?.unused ?? []), ...(url ? [url] : [])];
}

export function queueLike(name: MessageName, liked: boolean): void {
  changes.add({ ...PLAIN, ...name, kind: liked ? 'like' : 'unlike' });
}

export function queueEdit(
  name: MessageName,
  { text, mentions, picture }: Composition,
  urlBefore?: string,
): void {
  const replaced = picture?.url !== urlBefore;
  changes.add({
    ...name,
    kind: 'edit',
    text,
    mentions,
    picture,
    newPicture: replaced || waitingChange(name)?.newPicture === true,
    unused: unusedWith(name, replaced ? urlBefore : undefined),
  });
}

export function queueDeletion(room: string, { id, picture }: Message): void {
  const unused = unusedWith({ room, id }, picture?.url);
  changes.add({ ...PLAIN, room, id, kind: 'delete', unused });
}
