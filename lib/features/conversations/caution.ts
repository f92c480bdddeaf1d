import 'server-only';
import { roomMessages } from '@/lib/features/chat/records';
import { entryInGoodStanding } from '@/lib/features/clergy/serving';
import { readAccounts } from '@/lib/firebase/accounts';
import type { Member } from '@/lib/platform/identity/schema';
import { otherOf } from './pairs';
import type { Pair } from './records';
import { CONVERSATION_LIMITS } from './schema';

const NEW_FOR_MS = CONVERSATION_LIMITS.newForDays * 86_400_000;

/**
 * Whether to warn of `writer`, who began the conversation while they were new. It outlasts an answer while they are still new,
 * since such a request for money mostly comes second.
 */
export async function needsCaution(
  pair: Pair,
  writer: Member,
): Promise<boolean> {
  if (writer.role !== 'member') return false;
  const [first] = await roomMessages.query(
    { orderBy: 'timestamp', first: 1 },
    pair.room,
  );
  // The opener cannot shed it by deleting their first message.
  if (![pair.opener, first?.uid].includes(writer.uid)) return false;

  const [accounts, entry, answers] = await Promise.all([
    readAccounts([writer.uid]),
    entryInGoodStanding(writer.uid),
    roomMessages.query(
      { orderBy: 'uid', equalTo: otherOf(pair, writer.uid), first: 1 },
      pair.room,
    ),
  ]);
  // Without consent, leaving it out would tell that they are clergy.
  if (entry?.consent) return false;
  const joined = Date.parse(accounts.get(writer.uid)?.joined ?? '');
  const at = first && answers.length === 0 ? first.timestamp : Date.now();
  return !(at > joined + NEW_FOR_MS);
}
