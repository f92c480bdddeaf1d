import 'server-only';
import { postsShowing } from '@/lib/features/blog/post-uploads';
import { roomsWrittenIn } from '@/lib/features/chat/indexes';
import { MAIN_ROOM, messagesPath } from '@/lib/features/chat/paths';
import { PICTURE_FOLDERS } from '@/lib/features/pictures/picture';
import { discardUpload } from '@/lib/features/pictures/server';
import { keysShowing } from '@/lib/features/pictures/showing';
import { addressStart } from '@/lib/features/pictures/uploads';
import { profiles } from '@/lib/features/profiles/records';
import type { Actor } from '@/lib/platform/identity/schema';

async function showsInChat(
  uid: string,
  kind: string,
  start: string,
): Promise<boolean> {
  const rooms = kind === 'room' ? await roomsWrittenIn(uid) : [MAIN_ROOM];
  const found = await Promise.all(
    rooms.map((room) => keysShowing(messagesPath(room), start)),
  );
  return found.flat().length > 0;
}

/** A tab cannot know what another has saved, so a picture that a record shows is left alone. */
export async function discardUnlessShown(
  actor: Actor,
  kind: keyof typeof PICTURE_FOLDERS,
  id: string,
): Promise<void> {
  const upload = { folder: PICTURE_FOLDERS[kind], uid: actor.uid, id };
  const start = addressStart(upload);
  const [inPosts, inMessages, profile] = await Promise.all([
    postsShowing(upload),
    showsInChat(actor.uid, kind, start),
    profiles.read(actor.uid),
  ]);
  const shown =
    inPosts.length > 0 || inMessages || profile?.photoURL.startsWith(start);
  if (!shown) await discardUpload(actor, kind, id);
}
