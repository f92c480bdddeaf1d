import 'server-only';
import { createHash } from 'node:crypto';
import type { Sequel } from '@/lib/platform/records/sequel';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { PRAYER_LIMITS } from './limits';
import { prayedMarks, prayers } from './records';
import type { Prayer } from './schema';

export const idOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

type Opening = Pick<Prayer, 'closed' | 'lapsesAt'> & { openKey: string };

/** The fields of a request whose days begin now. */
export function opening(id: string): Opening {
  const lapsesAt = Date.now() + PRAYER_LIMITS.openDays * DAY_MS;
  return { closed: false, lapsesAt, openKey: sortKeyOf(lapsesAt, id) };
}

export function newRequest(
  id: string,
): Opening & Pick<Prayer, 'at' | 'news' | 'prayed'> & { sortKey: string } {
  const at = Date.now();
  return {
    ...opening(id),
    at,
    sortKey: sortKeyOf(at, id),
    news: [],
    prayed: 0,
  };
}

/** The request goes last, so that a deletion which is cut short can be asked for again. */
export function erasePrayer(id: string, ...sequels: Sequel[]): Promise<void> {
  return prayers.locked(id, async () => {
    await prayedMarks.deleteAll('on', { prayer: id });
    await prayers.delete(id, ...sequels);
  });
}
