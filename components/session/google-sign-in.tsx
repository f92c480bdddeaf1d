'use client';

import { type ReactNode, useEffect } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { useAction } from '@/lib/platform/http/use-action';
import {
  prepareGoogleSignIn,
  signInWithGoogle,
} from '@/lib/site/session/google-sign-in';

export default function GoogleSignIn(): ReactNode {
  const { run, error } = useAction(signInWithGoogle);
  useEffect(() => void prepareGoogleSignIn(), []);
  // Never busy: Firebase takes eight seconds to notice that the popup was closed.
  return (
    <Form error={error} onSubmit={run}>
      <Button type="submit">Continue with Google</Button>
    </Form>
  );
}
