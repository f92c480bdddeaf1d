import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { CODE_DIGITS } from '@/lib/features/email-login/limits';
import { useForm } from '@/lib/platform/http/use-form';
import { enterCode } from '@/lib/site/session/email-link';

export function CodeForm({ email }: { email: string }): ReactNode {
  const form = useForm({
    initial: { code: '' },
    save: ({ values }) => enterCode(email, values.code),
  });
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <Field
        autoFocus
        label="Code"
        hint={`The ${CODE_DIGITS} digits in the email.`}
        inputMode="numeric"
        autoComplete="one-time-code"
        error={form.faults.code}
        {...form.text('code')}
      />
      <Button type="submit" busy={form.busy}>
        Continue
      </Button>
    </Form>
  );
}
