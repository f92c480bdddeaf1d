import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import { actId, forgetIfRecorded } from '@/lib/features/studies/kept-words';
import type { Decision } from '@/lib/features/studies/schema';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { SUSPENDED_WORDS } from '@/lib/features/studies/wording';
import { forgetForm, recallForm } from '@/lib/platform/browser/kept-form';
import { randomId } from '@/lib/platform/browser/random-id';
import { callApi } from '@/lib/platform/http/member-client';
import { upload } from '@/lib/platform/http/upload';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { MarkedFile } from './marked-file';

/** Tuition is recorded in the ledger. */
export type DecisionType = Exclude<Decision['type'], 'tuition'>;

export const DECISIONS: Record<DecisionType, string> = {
  admitted: 'Admit',
  declined: 'Decline',
  accepted: 'Accept the work',
  returned: 'Ask for a revision',
  issued: 'Issue the certificate',
  regraded: 'Correct a grade',
};

export interface DecisionProps {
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
}: DecisionProps & { type: Exclude<DecisionType, 'regraded'> }): ReactNode {
  // Format 1 kept one message for every decision. It may be a refusal, so Admit and Accept only offer it.
  const sharedKey = `feedback/${useMember().uid}/${enrolment.id}`;
  const [shared] = useState(() => String(recallForm(sharedKey)?.message ?? ''));
  const [key] = useState(() => {
    const own = `${sharedKey}/${type}`;
    const refusing = type === 'declined' || type === 'returned';
    const chosen = refusing && shared && !recallForm(own) ? sharedKey : own;
    forgetIfRecorded(chosen, enrolment.entries);
    return chosen;
  });
  const [marked, setMarked] = useState<{ id: string; file: File }>();
  const [progress, setProgress] = useState(0);
  const path = `/api/enrolments/${enrolment.id}`;
  const form = useForm({
    key,
    initial: {
      message: '',
      holder: enrolment.fullName,
      date: enrolment.today,
      grade: '',
      // A browser keeps the words of a closed form, but not its file.
      fileName: '',
    },
    async save({ values, id }) {
      setProgress(0);
      if (marked)
        await upload(`${path}/marked/${marked.id}`, marked.file, {
          onProgress: setProgress,
        });
      return callApi<EnrolmentView>('POST', path, {
        ...values,
        upload: marked?.id,
        id: actId(id, enrolment.version),
        type,
        basedOn: enrolment.version,
      });
    },
    onSaved: onDecided,
  });
  const { faults } = form;
  const written = type !== 'issued';
  const judging = type === 'accepted' || type === 'returned';

  const lost = !marked && form.values.fileName;

  function takeShared(): void {
    form.set({ message: shared });
    forgetForm(sharedKey);
  }

  return (
    <FormDialog
      title={DECISIONS[type]}
      submit={written ? 'Send' : 'Confirm'}
      width={written ? 'wide' : 'narrow'}
      form={form}
      final
      warnings={() =>
        lost
          ? [
              `“${lost}” is no longer attached, so the feedback would go without it.`,
            ]
          : []
      }
      onClose={onClose}
    >
      {enrolment.suspended && <Notice>{SUSPENDED_WORDS}</Notice>}
      {type === 'admitted' && enrolment.tuition === 'waived' && (
        <Notice>
          Their earlier fee was waived, so no new one is charged. To charge it,
          reverse the waiver in their ledger first.
        </Notice>
      )}
      {written && shared && key !== sharedKey && !form.values.message && (
        <Notice
          action={
            <Button look="secondary" onClick={takeShared}>
              Bring it back
            </Button>
          }
        >
          You began a message to this student earlier, perhaps for another
          decision.
        </Notice>
      )}
      {written && (
        <Field
          as="textarea"
          label={judging ? 'Feedback' : 'Message'}
          hint={`${enrolment.fullName} will read this, and it stays on their record.`}
          limit={LIMITS.feedback}
          error={faults.message}
          {...form.text('message')}
        />
      )}
      {judging && (
        <>
          <Field
            label="Grade (optional)"
            hint="Such as A- or Pass. That of accepted work goes on the transcript."
            error={faults.grade}
            {...form.text('grade')}
          />
          {lost && (
            <Notice>
              Attach “<bdi>{lost}</bdi>” again. It was not kept when the form
              closed.
            </Notice>
          )}
          <MarkedFile
            file={marked?.file}
            progress={form.busy ? progress : undefined}
            onChoose={(file) => {
              setMarked(file && { id: randomId(), file });
              form.set({ fileName: file?.name ?? '' });
            }}
          />
        </>
      )}
      {type === 'issued' && (
        <>
          {enrolment.tuition === 'due' && (
            <Notice>Tuition is still marked as due.</Notice>
          )}
          <Field
            label="Name on the certificate"
            error={faults.holder}
            {...form.text('holder')}
          />
          <Field
            label="Date"
            type="date"
            error={faults.date}
            {...form.text('date')}
          />
        </>
      )}
    </FormDialog>
  );
}
