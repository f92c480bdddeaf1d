import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { ledgerPath } from '@/lib/features/tuition/client';
import { formatMoney } from '@/lib/features/tuition/money';
import type { ShownLine } from '@/lib/features/tuition/schema';
import { LINE_NAMES } from '@/lib/features/tuition/wording';
import { download } from '@/lib/platform/http/download';

interface LedgerLinesProps {
  enrolment: string;
  lines: ShownLine[];
  open: boolean;
  /** Only for the faculty. */
  onReverse?: (line: ShownLine) => void;
}

export function LedgerLines({
  enrolment,
  lines,
  open,
  onReverse,
}: LedgerLinesProps): ReactNode {
  return (
    <details open={open}>
      <summary className="py-2 link">Payments and receipts</summary>
      <ol aria-label="Ledger" className="divide-y divide-line">
        {lines.map((line) => {
          const { id, type, date, note, receipt, reversed, of } = line;
          const undone = lines.find((each) => each.id === of)?.type;
          const amount = formatMoney(Math.abs(line.change));
          const which = `the ${type} of ${amount}`;
          return (
            <li key={id} className="flex flex-col gap-2 py-3">
              <div className="leading-snug">
                <p className="flex flex-wrap justify-between gap-x-4">
                  <span>
                    {LINE_NAMES[type]}
                    {undone && ` of a ${undone}`}
                    {reversed && ', reversed'}
                  </span>{' '}
                  <span
                    className={`tabular-nums ${reversed ? 'text-muted line-through' : ''}`}
                  >
                    {line.change < 0 ? '−' : '+'}
                    {amount}
                  </span>
                </p>
                <p className="text-base text-muted">
                  <LocalTime at={date} />
                  {note && ' · '}
                  <bdi>{note}</bdi>
                </p>
              </div>
              {!reversed && (
                <ButtonRow>
                  {receipt && (
                    <ActionButton
                      aria-label={`Receipt for ${which}`}
                      action={() =>
                        download(
                          `${ledgerPath(enrolment)}/${id}/receipt`,
                          `receipt-${receipt}.pdf`,
                        )
                      }
                    >
                      Receipt
                    </ActionButton>
                  )}
                  {onReverse && type !== 'fee' && type !== 'reversal' && (
                    <Button
                      look="secondary"
                      aria-label={`Reverse ${which}`}
                      onClick={() => onReverse(line)}
                    >
                      Reverse
                    </Button>
                  )}
                </ButtonRow>
              )}
            </li>
          );
        })}
      </ol>
    </details>
  );
}
