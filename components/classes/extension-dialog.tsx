import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import type { Task } from '@/lib/features/classes/timetable';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';

interface ExtensionDialogProps {
  enrolment: string;
  name: string;
  task: Task;
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

export function ExtensionDialog({
  enrolment,
  name,
  task,
  onChange,
  onClose,
}: ExtensionDialogProps): ReactNode {
  async function extend(day: string | null): Promise<void> {
    await callApi('PATCH', `/api/enrolments/${enrolment}/course`, {
      item: task.key,
      day,
    });
    await onChange();
  }
  const form = useForm({
    initial: { day: task.due ?? '' },
    save: ({ values }) => extend(values.day),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={`Extend: ${task.title}`}
      submit="Save"
      form={form}
      final
      onClose={onClose}
    >
      <Field
        label="New date"
        type="date"
        hint={`For ${name} alone, who will be told.`}
        error={form.faults.day}
        {...form.text('day')}
      />
      {task.extended && (
        <ButtonRow>
          <ActionButton action={() => extend(null).then(onClose)}>
            Take the extension back
          </ActionButton>
        </ButtonRow>
      )}
    </FormDialog>
  );
}
