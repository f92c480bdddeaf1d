import type { ReactNode } from 'react';
import { useAction } from '@/lib/platform/http/use-action';
import type { AppError } from '@/lib/shared/errors';
import { Button } from './button';
import { Dialog } from './dialog';
import { ButtonRow, Form } from './form';

interface FormDialogProps {
  title: string;
  submit: string;
  width?: 'narrow' | 'wide';
  /** The dialog closes when this succeeds, and keeps all that was typed when it fails. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  /** Draws the fields, given what is wrong with each. */
  children: (faults: AppError['fields']) => ReactNode;
}

export function FormDialog({
  title,
  submit,
  width,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const { run, busy, error } = useAction(async () => {
    await onSubmit();
    onClose();
  });
  return (
    <Dialog title={title} width={width} onClose={onClose}>
      <Form error={error} onSubmit={run}>
        {children(error?.fields ?? {})}
        <ButtonRow>
          <Button type="submit" busy={busy}>
            {submit}
          </Button>
          <Button look="secondary" onClick={onClose}>
            Cancel
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
