'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { SAMPLE_ADMIN } from '@/lib/platform/config/sample-admin';
import { useAction } from '@/lib/platform/http/use-action';
import { LIMITS } from '@/lib/shared/limits';
import { signInAs } from '@/lib/site/session/local-sign-in';

export default function LocalSignIn(): ReactNode {
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const { run, busy, error } = useAction(signInAs);
  return (
    <Form error={error} onSubmit={() => run(name, email)}>
      <p className="text-base text-muted">
        This copy runs on its local backend, so any name and address will do.
      </p>
      <Field
        label="Name"
        autoComplete="name"
        limit={LIMITS.displayName}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        error={error?.fields.email}
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <Button type="submit" busy={busy}>
        Sign in
      </Button>
      <Button
        look="secondary"
        busy={busy}
        onClick={() => run(SAMPLE_ADMIN.name, SAMPLE_ADMIN.email)}
      >
        Use the sample administrator
      </Button>
    </Form>
  );
}
