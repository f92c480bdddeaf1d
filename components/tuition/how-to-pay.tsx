import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { LinkedText } from '@/components/ui/linked-text';
import type { LedgerView } from '@/lib/features/tuition/schema';

export function HowToPay({
  instructions,
  link,
  automatic,
}: NonNullable<LedgerView['howToPay']>): ReactNode {
  if (!instructions && !link)
    return <p>The faculty will tell you how to pay.</p>;
  return (
    <>
      {instructions && (
        <p dir="auto" className="typed">
          <LinkedText>{instructions}</LinkedText>
        </p>
      )}
      {link && (
        <ButtonRow>
          <a
            href={link}
            target="_blank"
            rel="noopener noreferrer"
            className={buttonClass('secondary')}
          >
            Pay online
          </a>
        </ButtonRow>
      )}
      <p className="text-base text-muted print:hidden">
        {automatic
          ? 'A payment by card shows here within minutes. Other ways can take days, so do not pay twice.'
          : 'Your payment will show here once the faculty have recorded it.'}
      </p>
    </>
  );
}
