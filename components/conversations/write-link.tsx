import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { routes } from '@/lib/shared/routes';

export function WriteLink({ uid }: { uid: string }): ReactNode {
  return (
    <ButtonLink look="secondary" href={routes.conversationWith(uid)}>
      Send a private message
    </ButtonLink>
  );
}
