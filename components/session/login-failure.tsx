import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { Failed } from '@/components/ui/states';
import { useSession } from '@/lib/platform/identity/use-session';

/** Why logging in stopped, if it did, and the way to finish a login that is half done. */
export function LoginFailure(): ReactNode {
  const session = useSession();
  if (session.state !== 'failed') return null;
  return session.retry ? (
    <Failed message={session.message} onRetry={session.retry} />
  ) : (
    <Notice tone="error">{session.message}</Notice>
  );
}
