import 'server-only';
import { releasing } from '@/lib/features/gatherings/jobs';
import { profiles } from '@/lib/features/profiles/records';
import { closeLedgers } from '@/lib/features/tuition/closing';
import { deleteAccount, readAccounts } from '@/lib/firebase/accounts';
import { logLine } from '@/lib/platform/audit/server';
import { barEmail } from '@/lib/platform/identity/admission';
import { members } from '@/lib/platform/identity/records';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, requireAdmin } from '@/lib/platform/identity/server';
import {
  requireAnotherAdmin,
  withStandingLock,
} from '@/lib/platform/identity/standing';
import { writesHaveEnded } from '@/lib/platform/identity/writing';
import { nudge } from '@/lib/platform/nudges/nudge';
import type { Owner } from '@/lib/platform/records/personal';
import { type Sequel, writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { HOLDINGS } from '@/lib/site/records';
import { eraseFromSearch } from '@/lib/site/search/upkeep';

/** One request does this much, and the browser then asks again. */
const SHIFT_MS = 10_000;

interface Progress {
  done: boolean;
}

/** From here on the member can write nothing more, and the public sees nothing of theirs. */
function markLeaving({ uid, email }: Owner): Promise<void> {
  return withStandingLock(async () => {
    const member = await readMember(uid);
    if (!member || member.status === 'leaving') return;
    await requireAnotherAdmin(member);
    if (member.status === 'suspended' && email) await barEmail(email);
    await writePublicly(
      {
        [`members/${uid}/status`]: 'leaving',
        [`onlineUsers/${uid}`]: null,
      },
      releasing.after(null, { member: uid }),
    );
  });
}

/** Yields between steps, each of which can be repeated. */
async function* erase(owner: Owner, sequels: Sequel[]): AsyncGenerator<void> {
  const { uid } = owner;
  await closeLedgers(uid);
  for (const holding of HOLDINGS)
    if ('erase' in holding) yield* holding.erase(owner);
  for (const holding of HOLDINGS)
    if ('drop' in holding && !members.holdings.includes(holding))
      await holding.drop(uid);
  yield* eraseFromSearch(uid);
  // The account and its standing go last, so that a deletion which was cut short can still be finished.
  await deleteAccount(uid);
  await writePublicly({ [`members/${uid}`]: null }, ...sequels);
  await nudge();
}

async function work(owner: Owner, ...sequels: Sequel[]): Promise<Progress> {
  if (!(await writesHaveEnded(owner.uid))) return { done: false };
  const stopAt = performance.now() + SHIFT_MS;
  const steps = erase(owner, sequels);
  while (!(await steps.next()).done)
    if (performance.now() > stopAt) return { done: false };
  return { done: true };
}

export async function deleteOwnAccount(owner: Owner): Promise<Progress> {
  const { uid } = owner;
  // A token outlives its account by up to an hour, and must not set the whole chat being read again.
  if (!(await readMember(uid)) && !(await profiles.read(uid))) {
    await deleteAccount(uid);
    return { done: true };
  }
  await markLeaving(owner);
  return work(owner);
}

/** For a deletion that its owner began and left. */
export async function finishDeletion(
  actor: Actor,
  uid: string,
): Promise<Progress> {
  requireAdmin(actor);
  if ((await readMember(uid))?.status !== 'leaving')
    throw new AppError(
      'conflict',
      'Only its owner can begin to delete an account.',
    );
  const email = (await readAccounts([uid])).get(uid)?.email ?? '';
  return work({ uid, email }, logLine(actor, 'finished deleting an account'));
}
