import 'server-only';
import { type Changes, updateNodes } from '@/lib/firebase/nodes';
import { sortKeyOf, timeOfSortKey } from '@/lib/shared/time/sort-key';
import { mailingTurns } from './records';
import type { Recipient, Turn } from './schema';

const CLEARED_AT_ONCE = 2000;

const pathOf = (id: string): string => `${mailingTurns.name}/${id}`;

export function turnAt(
  mailing: string,
  time: number,
  { key, uid, deferrals = 0 }: Recipient & { deferrals?: number },
): Changes {
  const dueKey = `${mailing}/${sortKeyOf(time, key)}`;
  return { [pathOf(`${mailing}:${key}`)]: { key, uid, deferrals, dueKey } };
}

export const withoutTurn = ({ id }: Turn): Changes => ({ [pathOf(id)]: null });

export const dueTimeOf = ({ dueKey }: Turn): number =>
  timeOfSortKey(dueKey.slice(dueKey.indexOf('/') + 1));

/** Soonest first. */
export const nextTurns = (mailing: string, first: number): Promise<Turn[]> =>
  mailingTurns.query({
    orderBy: 'dueKey',
    startAt: { value: `${mailing}/` },
    endAt: { value: `${mailing}/~` },
    first,
  });

export async function clearTurns(mailing: string): Promise<void> {
  for (;;) {
    const turns = await nextTurns(mailing, CLEARED_AT_ONCE);
    if (turns.length === 0) return;
    await updateNodes(Object.assign({}, ...turns.map(withoutTurn)));
  }
}
