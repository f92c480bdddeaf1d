import 'server-only';
import { deletePicture } from '@/lib/features/pictures/server';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { messages } from './records';
import { type Message } from './schema';

/** The files go first, so that a deletion which is cut short can be asked for again. */
export async function eraseMessage(
  { id, uid, picture }: Message,
  ...sequels: Sequel[]
): Promise<void> {
  await deletePicture(uid, 'message', picture?.url);
  await messages.delete(id, ...sequels);
}

export async function removeMessage(actor: Actor, id: string): Promise<void> {
  const message = await messages.read(id);
  if (!message) return;
  if (message.uid !== actor.uid)
    throw new AppError('forbidden', 'You can only delete your own messages.');
  await eraseMessage(message);
}
