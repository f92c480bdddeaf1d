'use client';

import type { ReactNode } from 'react';
import { useAction } from '@/lib/platform/http/use-action';
import { Button } from './button';
import { Dialog } from './dialog';
import { ButtonRow, Form } from './form';

interface ConfirmDialogProps {
  title?: string;
  /** The dialog closes when this succeeds, and shows its error when it fails. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  title = 'Are you sure?',
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  const { run, busy, error } = useAction(async () => {
    await onConfirm();
    onClose();
  });
  return (
    <Dialog title={title} closeButton={false} onClose={onClose}>
      <Form error={error} onSubmit={run}>
        <div>{children}</div>
        <ButtonRow>
          <Button look="secondary" onClick={onClose}>
            No
          </Button>
          <Button look="danger" type="submit" busy={busy}>
            Yes
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
