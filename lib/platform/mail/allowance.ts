import 'server-only';
import { readValue, transactNode } from '@/lib/firebase/nodes';
import { Postponed } from '@/lib/platform/jobs/runner';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { mailSent } from './records';

const thisHour = (): number => Math.floor(Date.now() / HOUR_MS);

/** Providers begin their days at different times, or count back 24 hours. Counting back suits them all. */
const recent = (stored: unknown): Record<string, number> =>
  Object.fromEntries(
    Object.entries<number>(Object(stored)).filter(
      ([hour, count]) => Number(hour) >= thisHour() - 24 && count > 0,
    ),
  );

const total = (hours: Record<string, number>): number =>
  Object.values(hours).reduce((sum, count) => sum + Number(count), 0);

/** Lists leave a fifth of the cap to personal mail, and strangers a tenth. */
export function shareOf(
  perDay: number,
  mail: { unsubscribe?: string; personal?: boolean; strangers?: true },
): number {
  if (mail.unsubscribe && !mail.personal) return listShare(perDay);
  return mail.strangers ? perDay - Math.floor(perDay / 10) : perDay;
}

export const listShare = (perDay: number): number =>
  perDay - Math.floor(perDay / 5);

export const sentInLastDay = async (): Promise<number> =>
  total(recent(await readValue(mailSent.name)));

/** Counts one email, on every server, unless `most` have gone. Gives what undoes that. */
export async function countOne(most: number): Promise<() => Promise<unknown>> {
  const hour = thisHour();
  const add = (change: number): Promise<boolean> =>
    transactNode(mailSent.name, (stored) => {
      const hours = recent(stored);
      if (change > 0 && total(hours) >= most) return undefined;
      return {
        ...hours,
        [hour]: Math.max(0, Number(hours[hour] ?? 0) + change),
      };
    });
  // No longer than an hour, since the cap may be raised.
  if (!(await add(1))) throw new Postponed((hour + 1) * HOUR_MS);
  return () => add(-1).catch(() => undefined);
}
