import { AppError } from '@/lib/shared/errors';
import { centsIn } from './money';

export const ledgerPath = (enrolment: string): string =>
  `/api/enrolments/${encodeURIComponent(enrolment)}/ledger`;

/** A form's amount, or else a fault in its field. */
export function typedCents(typed: string): number {
  const cents = centsIn(typed);
  if (cents !== null) return cents;
  const message = 'Write the amount in dollars, such as 150 or 149.50.';
  throw new AppError('invalid', message, { cents: message });
}
