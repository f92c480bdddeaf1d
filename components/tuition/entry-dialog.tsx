import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { ledgerPath, typedCents } from '@/lib/features/tuition/client';
import { TUITION_LIMITS } from '@/lib/features/tuition/limits';
import { centsIn, typedDollars } from '@/lib/features/tuition/money';
import type { LedgerView } from '@/lib/features/tuition/schema';
import { describeBalance } from '@/lib/features/tuition/wording';
import { forgetForm, recallForm } from '@/lib/platform/browser/kept-form';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

export interface LedgerDialogProps {
  enrolment: string;
  /** As it stood when the dialog opened. */
  ledger: LedgerView;
  onSaved: (ledger: LedgerView) => unknown;
  onClose: () => void;
}

const HINTS: Record<string, string> = {
  payment: 'Money that the seminary has received.',
  waiver: 'All or part of the fee is forgiven.',
  refund:
    'Money that you have given back. It is then owed again, unless you waive it too.',
};

export function EntryDialog({
  enrolment,
  ledger: { balance, version, lines, today },
  onSaved,
  onClose,
}: LedgerDialogProps): ReactNode {
  const key = `ledger/${useMember().uid}/${enrolment}`;
  const [initial] = useState(() => {
    // A try whose answer was lost is in the ledger, and must not be offered as unsaved.
    const kept = `entry-${String(recallForm(key)?.formId)}`;
    if (lines.some(({ id }) => id === kept)) forgetForm(key);
    return {
      type: balance > 0 ? 'payment' : 'refund',
      amount: balance === 0 ? '' : typedDollars(Math.abs(balance)),
      date: today,
      note: '',
    };
  });
  const form = useForm({
    key,
    initial,
    save: ({ values: { amount, ...values }, id }) =>
      callApi<LedgerView>('POST', ledgerPath(enrolment), {
        ...values,
        id,
        cents: typedCents(amount),
        basedOn: version,
      }),
    onSaved,
  });
  const { faults, values } = form;
  const left = balance - (centsIn(values.amount) ?? 0);
  return (
    <FormDialog
      title="Add to the ledger"
      submit="Record it"
      form={form}
      final
      warnings={() =>
        values.type === 'payment' && left < 0
          ? [`That is more than is owed, and leaves ${describeBalance(left)}.`]
          : []
      }
      onClose={onClose}
    >
      <Field
        as="select"
        label="Kind"
        hint={HINTS[values.type]}
        {...form.text('type')}
      >
        <option value="payment">Payment</option>
        <option value="waiver">Waiver</option>
        <option value="refund">Refund</option>
      </Field>
      <Field
        label="Amount"
        hint={`In US dollars. ${describeBalance(balance)}.`}
        inputMode="decimal"
        autoComplete="off"
        error={faults.cents}
        {...form.text('amount')}
      />
      <Field
        label="Date"
        type="date"
        error={faults.date}
        {...form.text('date')}
      />
      <Field
        label="Note"
        hint="Optional, such as a cheque’s number. The student sees it."
        limit={TUITION_LIMITS.note}
        error={faults.note}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
