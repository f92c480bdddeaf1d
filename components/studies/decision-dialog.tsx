import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import type { Decision } from '@/lib/features/studies/schema';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { randomId } from '@/lib/platform/browser/random-id';
import { useFields, useKeptFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';

export const DECISIONS: Record<Decision['type'], string> = {
  admitted: 'Admit',
  declined: 'Decline',
  accepted: 'Accept the work',
  returned: 'Ask for a revision',
  issued: 'Issue the certificate',
  tuition: 'Mark tuition',
};

interface DecisionDialogProps {
  type: Decision['type'];
  /** As it stood when the dialog opened. */
  enrolment: EnrolmentView;
  /** Given the record as it now stands, on which the next decision must be based. */
  onDecided: (enrolment: EnrolmentView) => Promise<unknown>;
  onClose: () => void;
}

export function DecisionDialog({
  type,
  enrolment,
  onDecided,
  onClose,
}: DecisionDialogProps): ReactNode {
  const [id] = useState(randomId);
  const note = useKeptFields(
    `feedback/${useMember().uid}/${enrolment.id}`,
    () => ({ message: '' }),
  );
  const fields = useFields(() => ({
    holder: enrolment.fullName,
    // Today, where the teacher is.
    date: new Date(Date.now() - new Date().getTimezoneOffset() * 60_000)
      .toISOString()
      .slice(0, 10),
    tuition: String(enrolment.tuition),
  }));
  const written = type !== 'tuition' && type !== 'issued';

  async function submit(): Promise<void> {
    const after = await callApi<EnrolmentView>(
      'POST',
      `/api/enrolments/${enrolment.id}`,
      {
        ...note.values,
        ...fields.values,
        id,
        type,
        basedOn: enrolment.version,
      },
    );
    if (written) note.forget();
    await onDecided(after);
  }

  return (
    <FormDialog
      title={DECISIONS[type]}
      submit={written ? 'Send' : 'Confirm'}
      width={written ? 'wide' : 'narrow'}
      onSubmit={submit}
      onClose={onClose}
    >
      {(faults) => (
        <>
          {written && (
            <Field
              as="textarea"
              label={
                type === 'accepted' || type === 'returned'
                  ? 'Feedback'
                  : 'Message'
              }
              hint={`${enrolment.fullName} will read this, and it stays on their record.`}
              limit={LIMITS.feedback}
              error={faults.message}
              {...note.text('message')}
            />
          )}
          {type === 'tuition' && (
            <Field
              as="select"
              label={`Tuition of ${enrolment.fee}`}
              {...fields.text('tuition')}
            >
              <option value="due">Due</option>
              <option value="paid">Paid</option>
              <option value="waived">Waived</option>
            </Field>
          )}
          {type === 'issued' && (
            <>
              {enrolment.tuition === 'due' && (
                <Notice>Tuition is still marked as due.</Notice>
              )}
              <Field
                label="Name on the certificate"
                error={faults.holder}
                {...fields.text('holder')}
              />
              <Field
                label="Date"
                type="date"
                error={faults.date}
                {...fields.text('date')}
              />
            </>
          )}
        </>
      )}
    </FormDialog>
  );
}
