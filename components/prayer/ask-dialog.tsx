import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { PRAYER_LIMITS } from '@/lib/features/prayer/limits';
import { useReaders } from '@/lib/features/prayer/use-readers';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { RequestFields } from './request-fields';

interface AskDialogProps {
  onSent: () => void;
  onClose: () => void;
}

export function AskDialog({ onSent, onClose }: AskDialogProps): ReactNode {
  const readers = useReaders();
  // The server refuses to show it to administrators unless the form has said so.
  const standIn = readers.data?.anyClergy === false;
  const form = useForm({
    key: `prayerForm/${useMember().uid}`,
    tabOnly: true,
    initial: { text: '', to: 'clergy', named: true, aloud: false },
    save: ({ id, values }) =>
      callApi('PUT', `/api/prayers/${id}`, { ...values, standIn }).catch(
        (error: unknown) => {
          void readers.mutate();
          throw error;
        },
      ),
    onSaved: onSent,
  });
  const ofClergy = standIn
    ? 'No clergy have an account here yet. Until one has, the administrators read it and pass it on.'
    : 'Only the Union’s clergy in good standing can read it.';
  return (
    <FormDialog
      title="Ask for prayers"
      submit="Send the request"
      form={form}
      final
      onClose={onClose}
    >
      <RequestFields form={form}>
        <Field
          as="select"
          label="Whom do you ask?"
          hint={
            form.values.to === 'clergy'
              ? ofClergy
              : 'Every member can read it. The public cannot.'
          }
          {...form.text('to')}
        >
          <option value="clergy">
            {standIn ? 'The administrators' : 'The clergy alone'}
          </option>
          <option value="members">All members</option>
        </Field>
      </RequestFields>
      <p className="text-base text-muted">
        It stays open for {PRAYER_LIMITS.openDays} days, and you can close it
        sooner.
      </p>
    </FormDialog>
  );
}
