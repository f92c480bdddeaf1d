import 'server-only';
import { deletePicture } from '@/lib/features/pictures/server';
import { readNode, updateNodes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError } from '@/lib/shared/errors';
import { type Message, messageSchema } from './schema';

export function readMessage(id: string): Promise<Message | null> {
  return readNode('messages', id, messageSchema);
}

/** The files go first, so that a deletion which is cut short can be asked for again. */
export async function eraseMessage({
  id,
  uid,
  picture,
}: Message): Promise<void> {
  await deletePicture(uid, 'message', picture?.url);
  await updateNodes({ [`messages/${id}`]: null });
}

export async function removeMessage(actor: Actor, id: string): Promise<void> {
  const message = await readMessage(id);
  if (!message) return;
  if (message.uid !== actor.uid)
    throw new AppError('forbidden', 'You can only delete your own messages.');
  await eraseMessage(message);
}
