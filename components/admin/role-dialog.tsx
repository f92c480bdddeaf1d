import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { MemberRow, StandingChange } from '@/lib/features/members/schema';
import { useForm } from '@/lib/platform/http/use-form';
import { ROLE_NAMES, ROLES } from '@/lib/platform/identity/schema';

interface RoleDialogProps {
  member: MemberRow;
  change: (fields: StandingChange) => Promise<unknown>;
  onClose: () => void;
}

export function RoleDialog({
  member,
  change,
  onClose,
}: RoleDialogProps): ReactNode {
  // It has no key, because a role that was chosen and cancelled must not be waiting next time.
  const form = useForm({
    initial: { role: member.role },
    save: ({ changes }) => change(changes),
    onSaved: onClose,
  });
  return (
    <Dialog title={member.displayName} onClose={onClose}>
      <Form error={form.error} onSubmit={form.submit}>
        <UnsavedNotice form={form} />
        <Field
          as="select"
          label="Role"
          hint="Editors change pages and events, and nothing about people or money. Faculty read students’ work. Administrators can do everything that you can."
          {...form.text('role')}
        >
          {ROLES.map((each) => (
            <option key={each} value={each}>
              {ROLE_NAMES[each]}
            </option>
          ))}
        </Field>
        <ButtonRow>
          <Button type="submit" busy={form.busy}>
            Save
          </Button>
          <Button look="secondary" onClick={onClose}>
            Cancel
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
