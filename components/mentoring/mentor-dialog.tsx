import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import type { Teacher } from '@/lib/features/mentoring/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';

interface MentorDialogProps {
  path: string;
  mentor?: string;
  teachers: Teacher[];
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

export function MentorDialog({
  path,
  mentor = '',
  teachers,
  onChange,
  onClose,
}: MentorDialogProps): ReactNode {
  const form = useForm({
    initial: { mentor },
    save: ({ values }) => callApi('PUT', path, values).then(onChange),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title="Change the mentor"
      submit="Save"
      form={form}
      final
      onClose={onClose}
    >
      <Field
        as="select"
        label="Mentor"
        hint="They are told when this student writes."
        error={form.faults.mentor}
        {...form.text('mentor')}
      >
        {!mentor && <option value="">Choose one</option>}
        {teachers.map(({ uid, name }) => (
          <option key={uid} value={uid}>
            {name}
          </option>
        ))}
      </Field>
    </FormDialog>
  );
}
