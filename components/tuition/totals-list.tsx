import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/features/tuition/money';
import type { Totals } from '@/lib/features/tuition/schema';

const ROWS: [keyof Totals, string][] = [
  ['fees', 'Fees'],
  ['payments', 'Paid'],
  ['waivers', 'Waived'],
  ['refunds', 'Refunded'],
  ['credit', 'Overpaid'],
  ['owed', 'Still to pay'],
];

export function TotalsList({ totals }: { totals: Totals }): ReactNode {
  return (
    <dl className="divide-y divide-line card">
      {ROWS.filter(([name]) => totals[name] > 0 || name === 'owed').map(
        ([name, label]) => (
          <div
            key={name}
            className="flex flex-wrap justify-between gap-x-4 px-4 py-2 last:font-semibold"
          >
            <dt>{label}</dt>
            <dd className="tabular-nums">{formatMoney(totals[name])}</dd>
          </div>
        ),
      )}
    </dl>
  );
}
