import * as z from 'zod/mini';
import { keptPictureSchema } from '@/lib/features/pictures/kept-picture';
import { discardPicture } from '@/lib/features/pictures/use-picture-upload';
import type { Member } from '@/lib/platform/identity/schema';
import { AppError } from '@/lib/shared/errors';
import { deleteMessage, editMessage, messageExists, setLiked } from './client';
import { createQueue, type Outcome } from './queue';
import type { Composition, Message } from './schema';

const changeSchema = z.object({
  /** The message's. */
  id: z.string(),
  kind: z.enum(['like', 'unlike', 'edit', 'delete']),
  text: z.string(),
  /** The picture that an edit leaves the message with. */
  picture: keptPictureSchema,
  newPicture: z.boolean(),
  /** The pictures that nothing will show once this is done. */
  unused: z.array(z.string()),
  queuedAt: z.number(),
  failed: z.boolean(),
});

export type Change = z.output<typeof changeSchema>;

const PLAIN = { text: '', picture: null, newPicture: false, unused: [] };

const isLike = ({ kind }: Change): boolean => kind.endsWith('like');

function make(uid: string, change: Change): Promise<void> {
  const { id, kind, text, picture, newPicture, unused } = change;
  if (kind === 'delete') return deleteMessage(id, unused.length > 0);
  if (kind === 'edit')
    return editMessage(uid, id, text, newPicture ? picture : undefined);
  return setLiked(uid, id, kind === 'like');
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
      (await messageExists(change.id).catch(() => true))
    )
      return 'refused';
  }
  for (const url of change.unused) discardPicture(url);
  return 'done';
}

/** Edits, deletions and likes. A message has at most one like waiting, and one other change. */
export const changes = createQueue<Change>({
  // A tab of format 1 would send anything under `outbox` as a message.
  folder: 'chatChanges',
  schema: changeSchema,
  keyOf: (change) => `${change.id}/${isLike(change) ? 'like' : 'content'}`,
  next: (waiting) => waiting.find(({ failed }) => !failed),
  attempt,
});

export const waitingChange = (id: string, like = false): Change | undefined =>
  changes.waiting
    .get()
    .find((change) => change.id === id && isLike(change) === like);

/** An edit that is still waiting is replaced, so its successor takes over its pictures. */
function unusedWith(id: string, url?: string): string[] {
  return [...(waitingChange(id)?.unused ?? []), ...(url ? [url] : [])];
}

export function queueLike(id: string, liked: boolean): void {
  changes.add({ ...PLAIN, id, kind: liked ? 'like' : 'unlike' });
}

export function queueEdit(
  id: string,
  { text, picture }: Composition,
  urlBefore?: string,
): void {
  const replaced = picture?.url !== urlBefore;
  changes.add({
    id,
    kind: 'edit',
    text,
    picture,
    newPicture: replaced || waitingChange(id)?.newPicture === true,
    unused: unusedWith(id, replaced ? urlBefore : undefined),
  });
}

export function queueDeletion({ id, picture }: Message): void {
  const unused = unusedWith(id, picture?.url);
  changes.add({ ...PLAIN, id, kind: 'delete', unused });
}
