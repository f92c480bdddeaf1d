import 'server-only';
import type { MessageName } from '@/lib/features/chat/paths';
import { roomState } from '@/lib/features/chat/records';
import type { Message } from '@/lib/features/chat/schema';
import { memberRooms } from '@/lib/features/rooms/records';
import { transactNode } from '@/lib/firebase/nodes';
import { hashOf } from '@/lib/platform/notices/store';
import { writeNodes } from '@/lib/platform/records/sequel';
import { directNotice } from './jobs';
import { otherOf, pairIn } from './pairs';
import { reseat } from './seats';

/** A plain write could bring back the entry of an account that has just been deleted. */
const moveUp = (uid: string, room: string, time: number): Promise<boolean> =>
  transactNode(
    `${memberRooms.name}/${uid}/${room}`,
    (entry) =>
      entry && { activeAt: Math.max(Object(entry).activeAt || 0, time) },
  );

/** Tells the other of a message in a conversation, and moves it to the top of both lists. */
export async function followConversation(
  { room, id }: MessageName,
  message: Message | null,
): Promise<void> {
  const pair = message && (await pairIn(room));
  if (!pair) return;
  const { uid, timestamp, edited } = message;
  const to = otherOf(pair, uid);
  const [entry, state] = await Promise.all([
    memberRooms.read(to, room),
    roomState.read(to, room),
  ]);
  // An edit is no news, unless it came before the message itself was heard of.
  if (edited && timestamp <= (entry?.activeAt ?? 0)) return;
  // The first message lets the other answer, whomever its writer accepts.
  if (!entry?.activeAt) await reseat(pair, true);
  if (!state?.muted)
    await writeNodes(
      {},
      directNotice.tell(room, { to, about: uid, id: hashOf(room, id) }),
    );
  await Promise.all([uid, to].map((each) => moveUp(each, room, timestamp)));
}
