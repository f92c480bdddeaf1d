import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { MENTORING_LIMITS } from '@/lib/features/mentoring/limits';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

interface RemarkProps {
  path: string;
  title: string;
  label: string;
  hint: string;
  submit: string;
  onChange: () => Promise<unknown>;
}

function RemarkDialog({
  path,
  title,
  label,
  hint,
  submit,
  onChange,
  onClose,
}: RemarkProps & { onClose: () => void }): ReactNode {
  const form = useForm({
    key: `remark/${useMember().uid}${path}`,
    initial: { text: '' },
    save: ({ values, id }) => callApi('POST', path, { ...values, id }),
    async onSaved() {
      await onChange();
      onClose();
    },
  });
  return (
    <FormDialog
      title={title}
      submit={submit}
      form={form}
      final
      onClose={onClose}
    >
      <Field
        as="textarea"
        label={label}
        hint={hint}
        limit={MENTORING_LIMITS.text}
        error={form.faults.text}
        {...form.text('text')}
      />
    </FormDialog>
  );
}

/** Opens the form for a message or a note. */
export function RemarkButton(props: RemarkProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="secondary" onClick={() => setOpen(true)}>
        {props.title}
      </Button>
      {open && <RemarkDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
