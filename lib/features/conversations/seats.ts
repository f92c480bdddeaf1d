import 'server-only';
import { seatPath } from '@/lib/features/chat/paths';
import { roomMessages } from '@/lib/features/chat/records';
import { entryInGoodStanding } from '@/lib/features/clergy/serving';
import { memberRooms } from '@/lib/features/rooms/records';
import type { Changes } from '@/lib/firebase/nodes';
import type { Member } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { writeNodes } from '@/lib/platform/records/sequel';
import { eitherBlocks, otherOf, withPair } from './pairs';
import { conversationChoices, type Pair } from './records';

/** Whether `uid` lets this member begin a conversation. */
export async function accepts(uid: string, writer: Member): Promise<boolean> {
  return (
    !(await conversationChoices.read(uid))?.onlyClergy ||
    writer.role !== 'member' ||
    (await entryInGoodStanding(writer.uid)) !== null
  );
}

/** Something has been written in it. */
export async function hasBegun({ room, opener }: Pair): Promise<boolean> {
  const [entry, messages] = await Promise.all([
    memberRooms.read(opener, room),
    roomMessages.query({ orderBy: 'timestamp', first: 1 }, room),
  ]);
  return Boolean(entry?.activeAt) || messages.length > 0;
}

/**
 * The seats that the two should have. An empty conversation is no way round a choice of clergy and staff:
 * it may be older than the choice, or have been opened by a link that the other sent.
 */
export async function seatsIn(
  pair: Pair,
  { blocked, begun }: { blocked: boolean; begun: boolean },
): Promise<Changes> {
  const seats: Changes = {};
  for (const [uid, member] of await readMembers([pair.opener, pair.invited])) {
    // A seat would outlast their account.
    if (member.status === 'leaving') continue;
    const writes =
      !blocked && (begun || (await accepts(otherOf(pair, uid), member)));
    seats[seatPath(pair.room, uid)] = writes ? 'write' : 'read';
  }
  return seats;
}

/** Brings the seats up to date. `written` is for a caller that has seen a message there. */
export function reseat(
  { opener, invited }: Pair,
  written = false,
): Promise<void> {
  return withPair(opener, invited, async (pair) => {
    if (!pair) return;
    const [blocked, begun] = await Promise.all([
      eitherBlocks(opener, invited),
      written || hasBegun(pair),
    ]);
    await writeNodes(await seatsIn(pair, { blocked, begun }));
  });
}
