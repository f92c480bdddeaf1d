import 'server-only';
import { LIMITS } from '@/lib/shared/limits';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { handleFor, handleKey } from './handle';
import { handles } from './records';

const MOST_READ = 100;

type Claim = NonNullable<Awaited<ReturnType<typeof handles.read>>>;

const hasRested = ({ restsUntil }: Claim): boolean =>
  restsUntil !== null && restsUntil <= Date.now();

/** People may know its owner by it, and have links to it. */
const isKnown = ({ lasted, takenAt }: Claim): boolean =>
  lasted || takenAt === 0;

export async function ownerOfHandle(handle: string): Promise<string | null> {
  const key = handleKey(handle);
  const claim = key ? await handles.read(key) : null;
  return claim?.restsUntil === null ? claim.uid : null;
}

async function take(
  key: string,
  uid: string,
  takenAt: number,
): Promise<boolean> {
  if (await handles.create(key, { uid, takenAt })) return true;
  const available = (claim: Claim | null): claim is Claim =>
    claim !== null && (claim.uid === uid || hasRested(claim));
  const seen = await handles.read(key);
  if (!available(seen)) return false;
  if (seen.restsUntil === null && takenAt === 0) return true;

  return handles.locked(key, async () => {
    const claim = await handles.read(key);
    if (!available(claim)) return false;
    const lasted = claim.uid === uid && isKnown(claim);
    await handles.merge(key, { uid, takenAt, lasted, restsUntil: null });
    return true;
  });
}

/** The first handle for this name that is free or already this person's. A rename gives its time. */
export async function claimHandle(
  uid: string,
  name: string,
  takenAt = 0,
): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const handle = handleFor(name, attempt);
    if (await take(handleKey(handle), uid, takenAt)) return handle;
  }
}

function deleteRested({ id }: Claim): Promise<void> {
  return handles.locked(id, async () => {
    const claim = await handles.read(id);
    if (claim && hasRested(claim)) await handles.delete(id);
  });
}

/**
 * After a rename, frees all but the latest old handles. One that people know rests first, so that nobody
 * can pose as its owner. One that lasted under a day does not, or a run of renames would still hold them all.
 */
export async function freeOldHandles(
  uid: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  const now = Date.now();
  const { items } = await handles.page('heldBy', { uid, limit: MOST_READ });
  const old = items
    .filter(({ id, restsUntil }) => id !== handleKey(to) && restsUntil === null)
    .sort((a, b) => b.takenAt - a.takenAt);

  const left = old.find(({ id }) => id === handleKey(from));
  if (left && !isKnown(left) && now - left.takenAt >= DAY_MS) {
    left.lasted = true;
    await handles.merge(left.id, { lasted: true });
  }

  const restsUntil = now + LIMITS.handleRestDays * DAY_MS;
  await Promise.all([
    ...old
      .filter(isKnown)
      // Of those with no time, the one that was just left is the latest.
      .sort((a, b) => Number(b === left) - Number(a === left))
      .slice(LIMITS.oldHandles)
      .map(({ id }) => handles.merge(id, { restsUntil })),
    ...old
      .filter((claim) => !isKnown(claim))
      .slice(LIMITS.oldHandles)
      .map(({ id }) => handles.delete(id)),
    ...items.filter(hasRested).map(deleteRested),
  ]);
}
