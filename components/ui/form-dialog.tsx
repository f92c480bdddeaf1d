import { type ReactNode, useState } from 'react';
import { useAction } from '@/lib/platform/http/use-action';
import type { FormState } from '@/lib/platform/http/use-form';
import type { RecordForm } from '@/lib/platform/http/use-record-form';
import { Button } from './button';
import { ConfirmDialog } from './confirm-dialog';
import { Dialog } from './dialog';
import { ButtonRow, Form } from './form';
import { Notice } from './notice';
import { Loading } from './states';
import { UnsavedNotice } from './unsaved-notice';

interface FormDialogProps {
  title: string;
  submit: string;
  width?: 'narrow' | 'wide';
  /** Its `onSaved` closes the dialog. */
  form: Pick<
    FormState<object>,
    'submit' | 'busy' | 'error' | 'status' | 'discard'
  > &
    Partial<Pick<RecordForm<object>, 'checking' | 'news'>>;
  /** What is saved cannot be amended, so the fields take no typing while it is on its way. */
  final?: boolean;
  /** If it gives any, the person is asked before anything is saved. */
  warnings?: () => string[] | Promise<string[]>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submit,
  width,
  form,
  final,
  warnings,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const [asking, setAsking] = useState<string[]>([]);
  const check = useAction(async () => {
    const found = (await warnings?.()) ?? [];
    setAsking(found);
    if (found.length === 0) void form.submit();
  });
  const busy = check.busy || form.busy;
  return (
    <Dialog title={title} width={width} onClose={onClose}>
      {form.checking ? (
        <Loading />
      ) : (
        <div className="flex flex-col gap-5">
          {form.news && <Notice>{form.news}</Notice>}
          <UnsavedNotice form={form} />
          <Form
            error={check.error ?? form.error}
            onSubmit={() => busy || check.run()}
          >
            <div inert={final && busy} className="flex flex-col gap-5">
              {children}
            </div>
            <ButtonRow>
              <Button type="submit" busy={busy}>
                {submit}
              </Button>
              <Button look="secondary" onClick={onClose}>
                Cancel
              </Button>
            </ButtonRow>
          </Form>
        </div>
      )}
      {asking.length > 0 && (
        <ConfirmDialog
          title="Save it anyway?"
          // The form shows how the save goes, beside the fields that a refusal names.
          onConfirm={async () => void form.submit()}
          onClose={() => setAsking([])}
        >
          {asking.map((warning) => (
            <p key={warning} className="wrap-anywhere not-first:mt-3">
              {warning}
            </p>
          ))}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
