import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ErrorSummary } from '@/components/ui/form';
import { changes } from '@/lib/features/chat/changes';
import { outbox } from '@/lib/features/chat/outbox';
import { useStore } from '@/lib/platform/browser/use-store';
import { useAction } from '@/lib/platform/http/use-action';
import { logOut } from '@/lib/site/session/client';

const NOUNS = ['message', 'edit', 'deletion', 'like'] as const;
const NOUN_OF = {
  edit: 'edit',
  delete: 'deletion',
  like: 'like',
  unlike: 'like',
};

/** As "2 messages and 1 like". Empty if nothing waits. */
function useWaiting(): string {
  const nouns = [
    ...useStore(outbox.waiting).map(() => 'message'),
    ...useStore(changes.waiting).map(({ kind }) => NOUN_OF[kind]),
  ];
  return new Intl.ListFormat('en').format(
    NOUNS.flatMap((noun) => {
      const { length } = nouns.filter((each) => each === noun);
      return length ? `${length} ${noun}${length === 1 ? '' : 's'}` : [];
    }),
  );
}

export function Logout({ className }: { className: string }): ReactNode {
  const waiting = useWaiting();
  const [asking, setAsking] = useState(false);
  const { run, error } = useAction(logOut);
  return (
    <>
      <ErrorSummary error={error} />
      <button
        type="button"
        className={className}
        onClick={() => (waiting ? setAsking(true) : run())}
      >
        Logout
      </button>
      {asking && (
        <ConfirmDialog
          title="Log out now?"
          onConfirm={logOut}
          onClose={() => setAsking(false)}
        >
          {waiting
            ? `Still waiting to reach the chat: ${waiting}. If you log out now, nothing more is sent until you next log in on this device.`
            : 'Everything has now reached the chat.'}
        </ConfirmDialog>
      )}
    </>
  );
}
