import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import type { Credential } from '@/lib/features/credentials/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';

const PATH = '/api/admin/credentials';
const BLANK = { kind: '', holder: '', award: '', date: '', email: '' };

export function PastCredentialForm({
  onSaved,
  onClose,
}: {
  onSaved: (saved: Credential) => void;
  onClose: () => void;
}): ReactNode {
  const form = useRecordForm<typeof BLANK, Credential, Credential>({
    key: `credential/${useMember().uid}/new`,
    initial: BLANK,
    list: PATH,
    nameOf: ({ award, holder }) => `${award}: ${holder}`,
    save: (values, { id }) => callApi('POST', PATH, { ...values, id }),
    onSaved,
  });
  const { faults } = form;
  return (
    <FormDialog
      title="Record a credential"
      submit="Record it"
      form={form}
      final
      onClose={onClose}
    >
      <Field
        as="select"
        label="Kind"
        error={faults.kind}
        {...form.text('kind')}
      >
        <option value="">Choose one</option>
        <option value="ordination">Ordination</option>
        <option value="incardination">Incardination</option>
        <option value="award">Degree or certificate</option>
      </Field>
      <Field
        label="Name"
        hint="As the certificate should show it."
        error={faults.holder}
        {...form.text('holder')}
      />
      <Field
        label="Award or order"
        hint="Such as Diploma in Ministry, or Ordination to the Priesthood."
        error={faults.award}
        {...form.text('award')}
      />
      <Field
        label="Date"
        type="date"
        error={faults.date}
        {...form.text('date')}
      />
      <Field
        label="Email"
        type="email"
        hint="If they are a member: the address that they log in with. They can then print it themselves. One that you record for yourself is marked as self-issued."
        error={faults.email}
        {...form.text('email')}
      />
    </FormDialog>
  );
}
