import { type ReactNode, use, useState } from 'react';
import { SenderOptions } from '@/components/conversations/sender-options';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { mayPin } from '@/lib/features/chat/access';
import { messageAddress } from '@/lib/features/chat/client';
import type { Message } from '@/lib/features/chat/schema';
import { ReadOnlyContext, useRoom } from '@/lib/features/chat/use-room';
import { callApi } from '@/lib/platform/http/member-client';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

/** What is rarely done with a message. */
export default function MessageOptions({
  message: { id, uid, sender, pinned },
  onClose,
}: {
  message: Message;
  onClose: () => void;
}): ReactNode {
  const member = useMember();
  const room = useRoom().id;
  const readOnly = use(ReadOnlyContext);
  const [news, setNews] = useState('');
  const address = location.origin + routes.room(room, id);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setNews('The link is copied.');
    } catch {
      setNews('This browser would not copy it. Select it above, and copy it.');
    }
  }
  const pin = (): Promise<void> =>
    callApi('PATCH', messageAddress({ room, id }), { pinned: !pinned }).then(
      onClose,
    );

  return (
    <Dialog title="This message" onClose={onClose}>
      {uid && uid !== member.uid && <SenderOptions uid={uid} name={sender} />}
      <div className="flex flex-col gap-4">
        <Field
          readOnly
          label="Its link"
          hint="It opens only for those who can read this room."
          value={address}
          onFocus={(event) => event.target.select()}
        />
        <ButtonRow>
          <Button onClick={copy}>Copy the link</Button>
          {mayPin(member) && !readOnly && (
            <ActionButton action={pin}>
              {pinned ? 'Unpin it' : 'Pin it for everyone'}
            </ActionButton>
          )}
        </ButtonRow>
      </div>
      <p role="status" className="not-empty:mt-4">
        {news}
      </p>
    </Dialog>
  );
}
