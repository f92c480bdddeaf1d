import type { Line } from '@/lib/features/studies/ledger';
import { formatMoney } from './money';

export const LINE_NAMES: Record<Line['type'], string> = {
  fee: 'Fee',
  payment: 'Payment',
  waiver: 'Waiver',
  refund: 'Refund',
  reversal: 'Reversal',
};

export const FORMER_STUDENT = 'A former student';

export function describeBalance(cents: number): string {
  if (cents === 0) return 'Nothing to pay';
  return `${formatMoney(Math.abs(cents))} ${cents > 0 ? 'to pay' : 'in credit'}`;
}
