import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useAction } from '@/lib/platform/http/use-action';
import { LIMITS } from '@/lib/shared/limits';
import { giveName, logOut } from '@/lib/site/session/client';

export default function NameDialog(): ReactNode {
  const fields = useFields({ name: '' });
  const { run, busy, error } = useAction(() => giveName(fields.values.name));
  return (
    <Dialog title="Welcome" onClose={() => void logOut()}>
      <Form error={error} onSubmit={run}>
        <Field
          label="Your name"
          hint="As others will see it. You can change it later."
          autoComplete="name"
          limit={LIMITS.displayName}
          error={error?.fields.name}
          {...fields.text('name')}
        />
        <Button type="submit" busy={busy}>
          Join
        </Button>
      </Form>
    </Dialog>
  );
}
