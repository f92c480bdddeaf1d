import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '@/components/ui/dialog';
import { LocalTime } from '@/components/ui/local-time';
import { Empty } from '@/components/ui/states';
import type { Message } from '@/lib/features/chat/schema';
import { useRoom } from '@/lib/features/chat/use-room';
import { clip } from '@/lib/shared/text/fold';
import { MessageText } from './message-text';

export default function PinsDialog({
  pins,
  onClose,
}: {
  pins: Message[];
  onClose: () => void;
}): ReactNode {
  const { sought } = useRoom();
  function goTo(message: Message): void {
    // Closed first, since a dialog hands the focus back as it goes.
    flushSync(onClose);
    sought.set(message);
  }
  return (
    <Dialog title="Pinned messages" onClose={onClose}>
      {pins.length === 0 && <Empty>Nothing is pinned now.</Empty>}
      <ul className="divide-y divide-line">
        {pins.toReversed().map((message) => (
          <li key={message.id}>
            <button
              type="button"
              className="w-full py-3 text-left wrap-anywhere hover:bg-tint"
              onClick={() => goTo(message)}
            >
              <span className="block text-base text-muted">
                <bdi className="font-semibold">{message.sender}</bdi>,{' '}
                <LocalTime at={message.timestamp} show="day" />
              </span>{' '}
              <bdi>
                <MessageText
                  text={clip(message.text, 300) || 'A picture'}
                  mentions={message.mentions}
                />
              </bdi>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
