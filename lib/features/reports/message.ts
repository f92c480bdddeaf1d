import 'server-only';
import { eraseMessage, mayRead, readMessage } from '@/lib/features/chat/server';
import { servePicture } from '@/lib/features/pictures/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { reports } from './records';
import type { Finder } from './subject';

export const findMessage: Finder = async ({ target, room = '' }, actor) => {
  const message = await readMessage(room, target);
  return (
    message && {
      author: message.uid,
      text: message.text,
      picture: message.picture?.url,
      shut: !(await mayRead(actor, room)),
      erase: (...sequels) => eraseMessage(message, ...sequels),
    }
  );
};

/** The one way in which an administrator sees a picture from a room that they cannot read. */
export async function reportedPicture(
  actor: Actor,
  id: string,
): Promise<Response> {
  requireAdmin(actor);
  return servePicture((await reports.read(id))?.picture ?? '', 0, 'room');
}
