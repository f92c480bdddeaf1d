import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { actId } from '@/lib/features/studies/kept-words';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import type { DecisionProps } from './decision-dialog';

export function GradeDialog({
  enrolment: { id: record, version, steps },
  onDecided,
  onClose,
}: DecisionProps): ReactNode {
  const accepted = steps.filter(({ state }) => state === 'done');
  const form = useForm({
    key: `grade/${useMember().uid}/${record}/${version}`,
    initial: { step: accepted.at(-1)?.id ?? '', grade: '' },
    save: ({ values, id }) =>
      callApi<EnrolmentView>('POST', `/api/enrolments/${record}`, {
        ...values,
        id: actId(id, version),
        type: 'regraded',
        basedOn: version,
      }),
    onSaved: onDecided,
  });
  return (
    <FormDialog
      title="Correct a grade"
      submit="Save"
      form={form}
      final
      onClose={onClose}
    >
      <Field as="select" label="Work" {...form.text('step')}>
        {accepted.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Field>
      <Field
        label="The right grade"
        hint="Leave it empty for none. The student is told, and the record keeps the old one. Transcripts already given out do not change."
        error={form.faults.grade}
        {...form.text('grade')}
      />
    </FormDialog>
  );
}
