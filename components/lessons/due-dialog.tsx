import type { ComponentProps, ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { daysFrom } from '@/lib/features/lessons/client';
import { type Entry, keyOf } from '@/lib/features/lessons/outline';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';

export function DueField(
  control: ComponentProps<'input'> & { error?: string },
): ReactNode {
  return (
    <Field
      label="Due, in days after a class starts"
      hint="14 is two weeks. Leave it empty for no date. Students who are in no class have none."
      inputMode="numeric"
      {...control}
    />
  );
}

interface DueDialogProps {
  program: string;
  work: Entry;
  onSaved: (news: string) => Promise<void>;
  onClose: () => void;
}

export function DueDialog({
  program,
  work,
  onSaved,
  onClose,
}: DueDialogProps): ReactNode {
  const form = useForm({
    initial: { days: String(work.dueDays ?? '') },
    save: ({ values }) =>
      callApi('PATCH', `/api/lessons/${program}`, {
        item: keyOf(work),
        dueDays: daysFrom(values.days),
      }),
    onSaved: () => onSaved('The due date was saved.'),
  });
  return (
    <FormDialog
      title={work.title}
      submit="Save"
      form={form}
      final
      onClose={onClose}
    >
      <DueField error={form.faults.dueDays} {...form.text('days')} />
    </FormDialog>
  );
}
