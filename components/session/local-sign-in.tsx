'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { SAMPLE_ADMIN } from '@/lib/platform/config/sample-admin';
import { useForm } from '@/lib/platform/http/use-form';
import { LIMITS } from '@/lib/shared/limits';
import { signInAs } from '@/lib/site/session/local-sign-in';

export default function LocalSignIn(): ReactNode {
  const form = useForm({
    initial: { name: '', email: '' },
    save: ({ values }, person?: typeof SAMPLE_ADMIN) => {
      const { name, email } = person ?? values;
      return signInAs(name, email);
    },
  });
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <p className="text-base text-muted">
        This copy runs on its local backend, so any name and address will do.
      </p>
      <Field
        label="Name"
        autoComplete="name"
        limit={LIMITS.displayName}
        {...form.text('name')}
      />
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        error={form.faults.email}
        {...form.text('email')}
      />
      <Button type="submit" busy={form.busy}>
        Sign in
      </Button>
      <Button
        look="secondary"
        busy={form.busy}
        onClick={() => form.submit(SAMPLE_ADMIN)}
      >
        Use the sample administrator
      </Button>
    </Form>
  );
}
