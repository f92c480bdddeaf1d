import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Loaded } from '@/components/ui/states';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { ledgerPath } from '@/lib/features/tuition/client';
import { formatMoney } from '@/lib/features/tuition/money';
import type { LedgerView, ShownLine } from '@/lib/features/tuition/schema';
import { describeBalance } from '@/lib/features/tuition/wording';
import { useApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { EntryDialog } from './entry-dialog';
import { HowToPay } from './how-to-pay';
import { LedgerLines } from './ledger-lines';
import { ReversalDialog } from './reversal-dialog';

function summaryOf({ tuition, fees, balance }: LedgerView): string {
  const fee = tuition ? `Tuition of ${formatMoney(fees)}: ${tuition}.` : '';
  if (tuition && (balance === 0 || balance === fees)) return fee;
  return `${fee} ${describeBalance(balance)}.`.trim();
}

/** One enrolment's money, as either side sees it. */
export function LedgerPanel({
  enrolment: { id, own },
}: {
  enrolment: Pick<EnrolmentView, 'id' | 'own'>;
}): ReactNode {
  const answer = useApi<LedgerView>(ledgerPath(id));
  useNudges(() => answer.mutate());
  useReadsNotices(
    'ledger',
    undefined,
    own && (answer.data?.version ?? 0) > 1 && answer.data?.version,
  );
  // The ledger as it stood when the dialog opened.
  const [open, setOpen] = useState<{ ledger: LedgerView; line?: ShownLine }>();
  const [saved, setSaved] = useState<number>();

  function close(): void {
    setOpen(undefined);
    void answer.mutate();
  }

  async function onSaved(ledger: LedgerView): Promise<void> {
    await answer.mutate(ledger, { revalidate: false });
    setSaved(ledger.version);
    setOpen(undefined);
  }

  const dialog = { enrolment: id, onSaved, onClose: close };
  return (
    <div className="flex flex-col gap-3 border-y border-line py-4">
      <Loaded from={answer}>
        {(ledger) => (
          <>
            <p className="font-semibold">{summaryOf(ledger)}</p>
            {ledger.howToPay && <HowToPay {...ledger.howToPay} />}
            {saved === ledger.version && (
              <News tone="success">It is in the ledger.</News>
            )}
            {ledger.lines.some(({ type }) => type !== 'fee') && (
              <LedgerLines
                enrolment={id}
                lines={ledger.lines}
                open={saved !== undefined}
                onReverse={
                  own ? undefined : (line) => setOpen({ ledger, line })
                }
              />
            )}
            {!own && (
              <ButtonRow>
                <Button look="secondary" onClick={() => setOpen({ ledger })}>
                  {ledger.balance > 0
                    ? 'Record a payment or waiver'
                    : 'Record a refund or payment'}
                </Button>
              </ButtonRow>
            )}
          </>
        )}
      </Loaded>
      {open &&
        (open.line ? (
          <ReversalDialog {...dialog} ledger={open.ledger} line={open.line} />
        ) : (
          <EntryDialog {...dialog} ledger={open.ledger} />
        ))}
    </div>
  );
}
