import { type ReactNode, useId } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import type { Cleric } from '@/lib/features/clergy/schema';
import type { ManagedCleric } from '@/lib/features/clergy/server';
import { STANDINGS } from '@/lib/features/clergy/standing';
import { useParishes } from '@/lib/features/parishes/use-parishes';
import { callApi } from '@/lib/platform/http/member-client';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';

const PATH = '/api/admin/clergy';

type Values = Omit<
  ManagedCleric,
  'id' | 'withdrew' | 'uid' | 'parishId' | 'updatedAt'
>;

const BLANK: Values = {
  name: '',
  order: '',
  parish: '',
  received: 'Ordained',
  date: '',
  standing: 'good',
  email: '',
  consent: false,
};

interface ClericFormProps {
  cleric?: ManagedCleric;
  onSaved: (saved: Cleric) => Promise<unknown>;
  onClose: () => void;
}

export function ClericForm({
  cleric,
  onSaved,
  onClose,
}: ClericFormProps): ReactNode {
  const sameMember = ({ email }: Values): boolean =>
    email.trim().toLowerCase() === cleric?.email;
  const locked = (values: Values): boolean =>
    Boolean(cleric?.withdrew) && sameMember(values);
  const form = useRecordForm<Values, Cleric, Cleric>({
    key: `cleric/${useMember().uid}/${cleric?.id ?? 'new'}`,
    neverKept: cleric ? ['consent'] : [],
    initial: cleric ?? BLANK,
    editing: cleric,
    list: PATH,
    nameOf: ({ name }) => name,
    save: (values, { id, basedOn }) =>
      callApi('PUT', `${PATH}/${id}`, {
        ...values,
        consent: values.consent && !locked(values),
        basedOn,
      }),
    onSaved,
  });
  const { faults, values, recordId } = form;
  const { parishes = [] } = useParishes();
  const parishList = useId();

  async function warnings(): Promise<string[]> {
    const { name, email, consent } = values;
    const newlyListed = consent && !cleric?.consent;
    if (
      !name.trim() ||
      (name === cleric?.name && sameMember(values) && !newlyListed)
    )
      return [];
    const found = await callApi<string[]>(
      'GET',
      `/api/admin/clergy-duplicates?${new URLSearchParams({ id: recordId, name, email })}`,
    );
    return cleric?.withdrew && consent && !sameMember(values)
      ? [
          ...found,
          'The member who was linked to this entry withdrew their consent. List it only if that link was to the wrong person.',
        ]
      : found;
  }

  return (
    <FormDialog
      title={cleric ? 'Edit the entry' : 'Add to the register'}
      submit="Save"
      form={form}
      warnings={warnings}
      onClose={onClose}
    >
      <Field label="Name" error={faults.name} {...form.text('name')} />
      <Field
        label="Order"
        hint="Such as Deacon, Priest or Bishop."
        error={faults.order}
        {...form.text('order')}
      />
      <Field
        label="Parish"
        hint="Choose one of the parishes, and its page shows them once they are listed."
        list={parishList}
        error={faults.parish}
        {...form.text('parish')}
      />
      <datalist id={parishList}>
        {parishes.map(({ id, name, place }) => {
          const isShared = parishes.some(
            (other) => other.id !== id && other.name === name,
          );
          return (
            <option
              key={id}
              value={isShared && place ? `${name}, ${place}` : name}
            />
          );
        })}
      </datalist>
      <Field as="select" label="Came by" {...form.text('received')}>
        <option value="Ordained">Ordination</option>
        <option value="Incardinated">Incardination</option>
      </Field>
      <Field
        label="Date"
        type="date"
        error={faults.date}
        {...form.text('date')}
      />
      <Field as="select" label="Standing" {...form.text('standing')}>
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
        {...form.text('email')}
      />
      {locked(values) ? (
        <Notice>
          They withdrew their consent, and only they can give it again. If the
          address above is the wrong person’s, correct it or clear it.
        </Notice>
      ) : (
        <Checkbox
          label="They have agreed to be listed in public"
          {...form.checkbox('consent')}
        />
      )}
    </FormDialog>
  );
}
