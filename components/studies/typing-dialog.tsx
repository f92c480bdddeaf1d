import { type ReactNode, useState } from 'react';
import { ProseField } from '@/components/editor/prose-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { WORK_LIMITS } from '@/lib/features/studies/limits';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';

interface TypingDialogProps {
  program: string;
  step: { id: string; title: string };
  /** What was last typed for this piece of work and handed in, to be revised. */
  earlier?: { content: string; markdown: boolean };
  onDone: () => Promise<unknown>;
  onClose: () => void;
}

export default function TypingDialog({
  program,
  step,
  earlier,
  onDone,
  onClose,
}: TypingDialogProps): ReactNode {
  const [uploading, setUploading] = useState(false);
  const form = useForm({
    key: `typedWork/${useMember().uid}/${program}/${step.id}`,
    initial: earlier ?? { content: '', markdown: true },
    async save({ values, id }) {
      if (uploading)
        throw new AppError(
          'invalid',
          'A picture is still on its way. Please wait for it.',
        );
      // Words that were changed after a lost answer are a corrected version, and take the first one's place.
      const digest = [...values.content].reduce(
        (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
        0,
      );
      await callApi('PUT', `/api/studies/${program}/writing/${id}-${digest}`, {
        ...values,
        step: step.id,
      });
    },
    async onSaved() {
      await onDone();
      onClose();
    },
  });
  return (
    <FormDialog
      title={step.title}
      submit="Hand it in"
      width="wide"
      form={form}
      final
      onClose={onClose}
    >
      <p className="text-base text-muted">
        Until you hand it in, what you type is kept in this browser, even if you
        close this.
      </p>
      <ProseField
        key={form.id}
        label="Your work"
        limit={WORK_LIMITS.typed}
        error={form.faults.content}
        value={form.values}
        onChange={form.set}
        onBusy={setUploading}
      />
    </FormDialog>
  );
}
