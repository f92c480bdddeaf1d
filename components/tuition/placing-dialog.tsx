import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Loaded } from '@/components/ui/states';
import { typedCents } from '@/lib/features/tuition/client';
import { CURRENCY, formatMoney } from '@/lib/features/tuition/money';
import type { Books, StripePayment } from '@/lib/features/tuition/schema';
import { describeBalance } from '@/lib/features/tuition/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';

export function PlacingDialog({
  payment: { id, amount, currency, program, student },
  onSaved,
  onClose,
}: {
  payment: StripePayment;
  onSaved: () => unknown;
  onClose: () => void;
}): ReactNode {
  const books = useApi<Books>('/api/tuition');
  const foreign = currency !== CURRENCY;
  const named = books.data?.accounts.find(
    (account) => account.id === `${program}_${student}`,
  );
  const form = useForm({
    key: `payment/${useMember().uid}/${id}`,
    initial: { enrolment: named?.id ?? '', amount: '' },
    save({ values: { enrolment, amount: typed } }) {
      const message = 'Choose the student.';
      if (!enrolment)
        throw new AppError('invalid', message, { enrolment: message });
      return callApi('PATCH', `/api/admin/payments/${id}`, {
        enrolment,
        cents: foreign ? typedCents(typed) : undefined,
      });
    },
    onSaved,
  });
  return (
    <FormDialog
      title={`Whose is this ${formatMoney(amount, currency)}?`}
      submit="Record it"
      form={form}
      final
      onClose={onClose}
    >
      <Loaded from={books}>
        {({ accounts }) => (
          <Field
            as="select"
            label="Student"
            error={form.faults.enrolment}
            {...form.text('enrolment')}
          >
            <option value="">Choose one</option>
            {accounts.map(
              (account) =>
                account.id && (
                  <option key={account.id} value={account.id}>
                    {account.name} · {account.programName} ·{' '}
                    {describeBalance(account.balance)}
                  </option>
                ),
            )}
          </Field>
        )}
      </Loaded>
      {foreign && (
        <Field
          label="Amount in US dollars"
          hint="Stripe shows what it came to, on the payment’s own page."
          inputMode="decimal"
          autoComplete="off"
          error={form.faults.cents}
          {...form.text('amount')}
        />
      )}
    </FormDialog>
  );
}
