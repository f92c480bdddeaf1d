import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { removeContent, sendReport } from '@/lib/features/reports/client';
import { KINDS, type Target } from '@/lib/features/reports/kinds';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';

interface ReportDialogProps {
  about: Target;
  /** Given for an administrator, who can remove it at once. */
  onRemoved?: () => void;
  onClose: () => void;
}

export default function ReportDialog({
  about,
  onRemoved,
  onClose,
}: ReportDialogProps): ReactNode {
  const form = useForm({
    key: `reportForm/${useMember().uid}/${about.kind}/${about.target}`,
    initial: { reason: '' },
    save: ({ values }) => sendReport(about, values.reason),
  });
  const sent = form.status === 'saved';
  return (
    <Dialog title={`Report this ${KINDS[about.kind]}`} onClose={onClose}>
      {sent ? (
        <Notice
          tone="success"
          action={
            <Button autoFocus onClick={onClose}>
              Done
            </Button>
          }
        >
          Thank you. An administrator will look at it.
        </Notice>
      ) : (
        <Form error={form.error} onSubmit={form.submit}>
          <UnsavedNotice form={form} />
          <Field
            as="textarea"
            label="What is wrong with it?"
            hint={`Only administrators see your report and your name.${about.room ? ' They are shown this one message.' : ''}`}
            limit={LIMITS.note}
            error={form.faults.reason}
            {...form.text('reason')}
          />
          <Button type="submit" className="self-start" busy={form.busy}>
            Send the report
          </Button>
        </Form>
      )}
      {onRemoved && !sent && (
        <div className="mt-5 border-t border-line pt-5">
          <ButtonRow>
            <ActionButton
              look="danger"
              action={() => removeContent(about).then(onRemoved)}
              question={`Remove this ${KINDS[about.kind]} for everyone? This cannot be undone.`}
            >
              Remove it now
            </ActionButton>
          </ButtonRow>
        </div>
      )}
    </Dialog>
  );
}
