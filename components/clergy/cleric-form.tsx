import type { ReactNode } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import type { ManagedCleric } from '@/lib/features/clergy/server';
import { STANDINGS } from '@/lib/features/clergy/standing';
import { randomId } from '@/lib/platform/browser/random-id';
import { useFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';

type Values = Omit<ManagedCleric, 'withdrew' | 'uid' | 'updatedAt'>;

const blank = (): Values => ({
  id: randomId(),
  name: '',
  order: '',
  parish: '',
  received: 'Ordained',
  date: '',
  standing: 'good',
  email: '',
  consent: false,
});

interface ClericFormProps {
  cleric?: ManagedCleric;
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

export function ClericForm({
  cleric,
  onSaved,
  onClose,
}: ClericFormProps): ReactNode {
  const fields = useFields<Values>(cleric ?? blank);
  const save = (): Promise<unknown> =>
    callApi('PUT', `/api/admin/clergy/${fields.values.id}`, {
      ...fields.values,
      basedOn: cleric?.updatedAt,
    }).then(onSaved);
  return (
    <FormDialog
      title={cleric ? 'Edit the entry' : 'Add to the register'}
      submit="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <Field label="Name" error={faults.name} {...fields.text('name')} />
          <Field
            label="Order"
            hint="Such as Deacon, Priest or Bishop."
            error={faults.order}
            {...fields.text('order')}
          />
          <Field
            label="Parish"
            error={faults.parish}
            {...fields.text('parish')}
          />
          <Field as="select" label="Came by" {...fields.text('received')}>
            <option value="Ordained">Ordination</option>
            <option value="Incardinated">Incardination</option>
          </Field>
          <Field
            label="Date"
            type="date"
            error={faults.date}
            {...fields.text('date')}
          />
          <Field as="select" label="Standing" {...fields.text('standing')}>
            {Object.entries(STANDINGS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Field>
          <Field
            label="Email"
            type="email"
            hint="If they are a member: the address that they log in with. They can then give or withdraw consent themselves."
            error={faults.email}
            {...fields.text('email')}
          />
          <Checkbox
            label="They have agreed to be listed in public"
            {...fields.checkbox('consent')}
          />
        </>
      )}
    </FormDialog>
  );
}
