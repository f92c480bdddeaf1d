import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useQuoted, useRoom } from '@/lib/features/chat/use-room';

function Gone(): ReactNode {
  const [shown, setShown] = useState(true);
  return (
    shown && (
      <Notice
        className="m-2 text-base"
        action={
          <Button look="secondary" onClick={() => setShown(false)}>
            Close
          </Button>
        }
      >
        The message that you were sent to is no longer here.
      </Notice>
    )
  );
}

function Seek({ id }: { id: string }): ReactNode {
  const { sought } = useRoom();
  const message = useQuoted(id);
  // Only once: a like or an edit must not bring the reader back to it.
  const go = useEffectEvent(() => message && sought.set(message));
  const found = Boolean(message);
  useEffect(() => void go(), [found]);
  return message === null && <Gone />;
}

/** Takes the list to the message that the page's address names. */
export default function LinkedMessage({ id }: { id: string }): ReactNode {
  return /^[\w-]{1,128}$/.test(id) ? <Seek id={id} /> : <Gone />;
}
