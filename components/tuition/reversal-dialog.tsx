import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { ledgerPath } from '@/lib/features/tuition/client';
import { TUITION_LIMITS } from '@/lib/features/tuition/limits';
import { formatMoney } from '@/lib/features/tuition/money';
import type { LedgerView, ShownLine } from '@/lib/features/tuition/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import type { LedgerDialogProps } from './entry-dialog';

export function ReversalDialog({
  enrolment,
  ledger,
  line,
  onSaved,
  onClose,
}: LedgerDialogProps & { line: ShownLine }): ReactNode {
  const form = useForm({
    key: `reversal/${useMember().uid}/${enrolment}/${line.id}`,
    initial: { note: '' },
    save: ({ values, id }) =>
      callApi<LedgerView>('POST', ledgerPath(enrolment), {
        ...values,
        id,
        type: 'reversal',
        of: line.id,
        basedOn: ledger.version,
      }),
    onSaved,
  });
  return (
    <FormDialog
      title={`Reverse the ${line.type} of ${formatMoney(Math.abs(line.change))}`}
      submit="Reverse it"
      form={form}
      final
      onClose={onClose}
    >
      <p>
        This is for a mistake. The entry stays in the ledger, struck out, and no
        money moves.
      </p>
      <Field
        label="Reason"
        hint="Optional. The student sees it."
        limit={TUITION_LIMITS.note}
        error={form.faults.note}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
