import 'server-only';
import { placeOf } from '@/lib/features/pictures/picture';
import { deletePicture, servePicture } from '@/lib/features/pictures/server';
import { keysShowing } from '@/lib/features/pictures/showing';
import { withLock } from '@/lib/firebase/lock';
import { queryNodes, readValue, transactNode } from '@/lib/firebase/nodes';
import { parseRecord } from '@/lib/firebase/records';
import { beforeWrite } from '@/lib/firebase/write-guard';
import type { Actor, Member } from '@/lib/platform/identity/schema';
import { type Sequel, writeNodes } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { type Access, accessTo, mayPin, roomSchema } from './access';
import { ROOM_LIMITS } from './limits';
import {
  MAIN_ROOM,
  markerPath,
  type MessageName,
  messagePath,
  messagesPath,
  ROOM_ID,
  seatPath,
} from './paths';
import { messages, roomMessages } from './records';
import type { Message } from './schema';

export async function accessOf(member: Member, room: string): Promise<Access> {
  if (room === MAIN_ROOM) return member.status === 'active' ? 'write' : 'none';
  if (!ROOM_ID.test(room)) return 'none';
  const [record, seat] = await Promise.all([
    readValue(`rooms/${room}`),
    readValue(seatPath(room, member.uid)),
  ]);
  return accessTo(member, parseRecord(roomSchema, 'rooms', room, record), seat);
}

export async function mayRead(member: Member, room: string): Promise<boolean> {
  return (await accessOf(member, room)) !== 'none';
}

/** A private room answers as one that does not exist. */
async function requireWriter(actor: Actor, room: string): Promise<void> {
  const access = await accessOf(actor, room);
  if (access === 'none')
    throw new AppError('not-found', 'There is no such room.');
  if (access === 'read')
    throw new AppError('forbidden', 'This room can be read, but not changed.');
}

/** The caller checks who may. */
export async function readMessage(
  room: string,
  id: string,
): Promise<(Message & MessageName) | null> {
  const message = await (room
    ? roomMessages.read(room, id)
    : messages.read(id));
  return message && { ...message, room };
}

/** The files go first, so that a deletion which is cut short can be asked for again. */
export async function eraseMessage(
  { id, uid, picture, room = MAIN_ROOM }: Message & { room?: string },
  ...sequels: Sequel[]
): Promise<void> {
  await deletePicture(uid, room ? 'room' : 'message', picture?.url);
  await writeNodes(
    {
      [messagePath({ room, id })]: null,
      [markerPath({ room, id })]: { at: Date.now() },
    },
    ...sequels,
  );
}

export async function removeMessage(
  actor: Actor,
  { room, id }: MessageName,
): Promise<void> {
  await requireWriter(actor, room);
  const message = await readMessage(room, id);
  if (!message) return;
  if (message.uid !== actor.uid)
    throw new AppError('forbidden', 'You can only delete your own messages.');
  await eraseMessage(message);
}

/** The pin is a field of the message, and so goes with it. */
export async function setPinned(
  actor: Actor,
  { room, id }: MessageName,
  pinned: boolean,
): Promise<void> {
  if (!mayPin(actor))
    throw new AppError('forbidden', 'Only the staff can pin a message.');
  await requireWriter(actor, room);
  await withLock(`pins-${room}`, async () => {
    const message = await readMessage(room, id);
    if (found(message, 'That message is no longer here.').pinned === pinned)
      return;
    const pins = await queryNodes(messagesPath(room), {
      orderBy: 'pinnedAt',
      startAt: { value: 0 },
      first: ROOM_LIMITS.pins,
    });
    if (pinned && pins.length === ROOM_LIMITS.pins)
      throw new AppError(
        'conflict',
        `A room can have ${ROOM_LIMITS.pins} pinned messages. Unpin one first.`,
      );
    await beforeWrite();
    const pinnedAt = pinned ? Date.now() : null;
    // A plain write would bring back part of a message that has just been deleted.
    await transactNode(
      messagePath({ room, id }),
      (stored) => stored && { ...stored, pinnedAt },
    );
  });
}

/** For whoever uploaded it, and for the readers of a room in which a message shows it. */
export async function serveRoomPicture(
  actor: Actor,
  { room, url, w }: { room: string; url: string; w: number },
): Promise<Response> {
  const allowed =
    placeOf(url)?.uid === actor.uid ||
    ((await mayRead(actor, room)) &&
      (await keysShowing(messagesPath(room), url)).length > 0);
  return servePicture(allowed ? url : '', w, 'room');
}
