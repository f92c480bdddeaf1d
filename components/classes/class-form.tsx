import type { ReactNode } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import type {
  Candidate,
  ClassSave,
  ManagedClass,
} from '@/lib/features/classes/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { StudentPicker } from './student-picker';

export interface Offered {
  id: string;
  name: string;
}

type Values = Omit<ClassSave, 'basedOn'>;

interface ClassFormProps {
  group?: ManagedClass;
  programs: Offered[];
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function ClassForm({
  group,
  programs,
  onSaved,
  onClose,
}: ClassFormProps): ReactNode {
  const form = useRecordForm<Values, ManagedClass, object>({
    key: `class/${useMember().uid}/${group?.id ?? 'new'}`,
    initial: {
      name: group?.name ?? '',
      program: group?.program ?? programs[0]?.id ?? '',
      start: group?.start ?? '',
      ended: group?.ended ?? false,
      added: [],
      removed: [],
    },
    editing: group,
    list: '/api/classes',
    nameOf: ({ name }) => name,
    save: (values, { id, basedOn }): Promise<object> =>
      callApi('PUT', `/api/classes/${id}`, {
        ...values,
        // Someone who has withdrawn since they were ticked is no longer listed, and could not be unticked.
        added: values.added.filter(
          (each) =>
            candidates.data?.some((listed) => listed.id === each) ?? true,
        ),
        basedOn,
      }),
    onSaved,
  });
  const { faults, values } = form;
  const { program, added, removed } = values;
  const candidates = useApi<Candidate[]>(
    `/api/students/candidates?${new URLSearchParams({ program })}`,
  );
  const before = group?.students.map(({ id }) => id) ?? [];

  function choose(ids: string[], chosen: boolean): void {
    const listed = (list: string[], on: boolean): string[] => [
      ...list.filter((each) => !ids.includes(each)),
      ...(on ? ids : []),
    ];
    form.set({
      added: listed(added, chosen),
      removed: listed(removed, !chosen),
    });
  }

  return (
    <FormDialog
      title={group ? 'Edit the class' : 'New class'}
      submit="Save"
      form={form}
      final
      onClose={onClose}
    >
      <Field label="Name" error={faults.name} {...form.text('name')} />
      {!group && (
        <Field
          as="select"
          label="Program"
          value={program}
          onChange={({ target }) =>
            form.set({ program: target.value, added: [], removed: [] })
          }
        >
          {programs.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Field>
      )}
      <Field
        label="Start date"
        type="date"
        hint="Its due dates are counted from this day."
        error={faults.start}
        {...form.text('start')}
      />
      <StudentPicker
        group={group}
        candidates={candidates}
        chosen={[...new Set([...before, ...added])].filter(
          (each) => !removed.includes(each),
        )}
        onChoose={choose}
      />
      {group && (
        <Checkbox
          label="This class has ended"
          hint="Its due dates stop, and its room can be read but not written in."
          {...form.checkbox('ended')}
        />
      )}
    </FormDialog>
  );
}
