import type { ReactNode } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import type { OpenPage } from '@/lib/features/pages/schema';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AddressField } from './address-field';

interface MoveDialogProps {
  page: OpenPage;
  move: (path: string) => Promise<unknown>;
  onClose: () => void;
}

export function MoveDialog({
  page,
  move,
  onClose,
}: MoveDialogProps): ReactNode {
  const { uid } = useMember();
  const form = useForm({
    key: `page-address/${uid}/${page.name}`,
    initial: { path: page.path },
    save: ({ values }) => move(values.path),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title="Change the address"
      submit="Move the page"
      form={form}
      final
      onClose={onClose}
    >
      <AddressField
        value={form.values.path}
        hint={`Anyone who goes to ${page.path} will be sent on to the new address.`}
        error={form.faults.path}
        onChange={(path) => form.set({ path })}
      />
    </FormDialog>
  );
}
