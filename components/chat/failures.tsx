import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { type Change, changes } from '@/lib/features/chat/changes';
import { outbox, type Outgoing, send } from '@/lib/features/chat/outbox';
import { isBlank } from '@/lib/features/chat/schema';
import { discardPicture } from '@/lib/features/pictures/use-picture-upload';
import { useStore } from '@/lib/platform/browser/use-store';

const NOT_DONE: Record<Change['kind'], string> = {
  like: 'Your like was not saved.',
  unlike: 'Your like was not taken back.',
  edit: 'That message could not be changed. It may have been deleted.',
  delete: 'Your message was not deleted.',
};

interface FailureProps {
  /** Whether discarding loses something that was written. */
  written: boolean;
  onRetry: () => void;
  onDiscard: () => void;
  more?: ReactNode;
  children: ReactNode;
}

function Failure({
  written,
  onRetry,
  onDiscard,
  more,
  children,
}: FailureProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Notice
        tone="error"
        className="my-2 text-base"
        action={
          <ButtonRow>
            <Button onClick={onRetry}>Retry</Button>
            <Button
              look="secondary"
              onClick={written ? () => setAsking(true) : onDiscard}
            >
              Discard
            </Button>
            {more}
          </ButtonRow>
        }
      >
        {children}
      </Notice>
      {asking && (
        <ConfirmDialog
          onConfirm={async () => onDiscard()}
          onClose={() => setAsking(false)}
        >
          Discard what you wrote?
        </ConfirmDialog>
      )}
    </>
  );
}

export function SendFailure({ outgoing }: { outgoing: Outgoing }): ReactNode {
  function discard(): void {
    outbox.remove(outgoing);
    discardPicture(outgoing.picture?.url);
  }
  return (
    <Failure written onRetry={() => outbox.retry(outgoing)} onDiscard={discard}>
      Failed to send.
    </Failure>
  );
}

/** Shown by the message box, since the message may be far away or gone. */
export function FailedChange({ room }: { room: string }): ReactNode {
  const change = useStore(changes.waiting).find(
    (each) => each.failed && each.room === room,
  );
  if (!change) return null;
  const { kind, text, mentions, newPicture } = change;
  // An earlier picture belongs to the message that had it.
  const picture = newPicture ? change.picture : null;
  const written = !isBlank({ text, picture });
  const forget = (): void => changes.remove(change);
  function discard(): void {
    forget();
    discardPicture(picture?.url);
  }
  function sendAsNew(): void {
    send(room, { text, picture, replyTo: null, mentions });
    forget();
  }
  return (
    <div className="max-h-[45%] shrink-0 overflow-y-auto px-2 sm:px-4">
      <Failure
        written={written}
        onRetry={() => changes.retry(change)}
        onDiscard={discard}
        more={
          written && (
            <Button look="secondary" onClick={sendAsNew}>
              Send as a new message
            </Button>
          )
        }
      >
        {NOT_DONE[kind]}
        <p className="line-clamp-2 typed italic">{text}</p>
      </Failure>
    </div>
  );
}
