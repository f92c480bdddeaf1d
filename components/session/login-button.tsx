'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { loginDialogOpen } from '@/lib/platform/identity/session';
import { loadSession } from '@/lib/site/session/load';

export function LoginButton({ className }: { className?: string }): ReactNode {
  return (
    <Button
      className={className}
      onMouseEnter={loadSession}
      onFocus={loadSession}
      onTouchStart={loadSession}
      onClick={() => {
        loadSession();
        loginDialogOpen.set(true);
      }}
    >
      Login
    </Button>
  );
}
