import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError, found } from '@/lib/shared/errors';
import { GONE } from './asking';
import { someonePrayed } from './jobs';
import { shownTo } from './readers';
import { prayedMarks, prayedTurns, prayers } from './records';
import { idOf } from './store';

/** Once for each member. The mark and the count change together. */
export function markPrayed(
  actor: Actor,
  id: string,
  prayed: boolean,
): Promise<void> {
  const { uid } = actor;
  const mark = idOf(id, uid);
  return prayers.locked(id, async () => {
    const { prayer } = found(await shownTo(actor, id), GONE);
    if (prayer.uid === uid)
      throw new AppError('conflict', 'This is your own request.');
    if (prayed) await prayedTurns.require(uid, mark);
    await prayedMarks.transact(mark, (stored) => {
      if (Boolean(stored) === prayed) return { writes: [] };
      const fields = { prayer: id, uid, asker: prayer.uid, at: Date.now() };
      return {
        writes: [
          prayed
            ? prayedMarks.merging(mark, fields)
            : { collection: prayedMarks.name, id: mark, how: 'delete' },
          prayers.merging(id, { prayed: prayer.prayed + (prayed ? 1 : -1) }),
        ],
        sequels: prayed ? [someonePrayed.tell(id)] : [],
      };
    });
  });
}
