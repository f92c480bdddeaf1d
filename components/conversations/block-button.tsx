import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { setBlocked } from '@/lib/features/conversations/client';

interface BlockButtonProps {
  uid: string;
  name: string;
  blocked: boolean;
  onDone: () => unknown;
}

export function BlockButton({
  uid,
  name,
  blocked,
  onDone,
}: BlockButtonProps): ReactNode {
  const verb = blocked ? 'Unblock' : 'Block';
  return (
    <ActionButton
      aria-label={`${verb} ${name}`}
      action={() => setBlocked(uid, !blocked).then(onDone)}
      question={
        !blocked && (
          <>
            Block <bdi>{name}</bdi>? Neither of you will be able to write to the
            other privately, or be told of the other’s mentions and replies. You
            can undo this on your account page.
          </>
        )
      }
    >
      {verb}
    </ActionButton>
  );
}
