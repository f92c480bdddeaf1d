import 'server-only';
import { groupedCode, newCode } from '@/lib/features/credentials/code';
import type { Line } from '@/lib/features/studies/ledger';
import { dayIn } from '@/lib/shared/time/day';
import type { ShownLine } from './schema';

/** `zone` is the church's, which dates the lines that nobody typed a date for. */
export function shownLines(
  enrolment: string,
  lines: Line[],
  zone: string,
): ShownLine[] {
  return lines.map(({ id, type, change, note, of, ...line }) => ({
    id,
    type,
    change,
    note,
    of,
    date: line.date ?? dayIn(line.at, zone),
    reversed: line.reversed ?? false,
    stripe: line.stripe ?? '',
    receipt:
      type === 'payment'
        ? groupedCode(newCode(`${enrolment}/${id}`).slice(0, 8))
        : '',
  }));
}
