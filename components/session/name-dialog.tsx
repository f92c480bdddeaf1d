import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { useStore } from '@/lib/platform/browser/use-store';
import { useForm } from '@/lib/platform/http/use-form';
import { loginDialogOpen } from '@/lib/platform/identity/session';
import { LIMITS } from '@/lib/shared/limits';
import { giveName, logOut } from '@/lib/site/session/client';

/** Closing it leaves the person signed in, since their link will not work twice. Login opens it again. */
export default function NameDialog(): ReactNode {
  const [closed, setClosed] = useState(false);
  const reopened = useStore(loginDialogOpen);
  const form = useForm({
    key: 'nameForm',
    tabOnly: true,
    initial: { name: '' },
    save: ({ values }) => giveName(values.name),
  });

  function close(): void {
    setClosed(true);
    loginDialogOpen.set(false);
  }

  async function leave(): Promise<void> {
    await logOut();
    form.discard();
    close();
  }

  if (closed && !reopened) return null;
  return (
    <Dialog title="Welcome" onClose={close}>
      <Form error={form.error} onSubmit={form.submit}>
        <Field
          label="Your name"
          hint="As others will see it. You can change it later."
          autoComplete="name"
          limit={LIMITS.displayName}
          error={form.faults.name}
          {...form.text('name')}
        />
        <ButtonRow>
          <Button type="submit" busy={form.busy}>
            Join
          </Button>
          <ActionButton
            action={leave}
            question="You will need a new link to come back."
          >
            Log out instead
          </ActionButton>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
