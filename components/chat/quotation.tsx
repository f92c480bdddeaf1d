import type { ReactNode } from 'react';
import { useQuoted, useRoom } from '@/lib/features/chat/use-room';
import { clip } from '@/lib/shared/text/fold';
import { MessageText } from './message-text';

// One height in every state, so that nothing moves when the original arrives.
const FRAME =
  'my-1 flex h-11 w-full min-w-0 items-center rounded-r border-l-2 border-edge bg-tint px-3 text-base text-muted';

/** The message that another answers. Only its id is stored, so an edit or a deletion shows here too. */
export function Quotation({ id }: { id: string }): ReactNode {
  const { sought } = useRoom();
  const original = useQuoted(id);
  if (!original)
    return (
      <p className={`${FRAME} italic`}>
        {original === null ? 'A deleted message' : 'Loading...'}
      </p>
    );
  return (
    <button
      type="button"
      className={FRAME}
      onClick={() => sought.set(original)}
    >
      <span className="truncate">
        <span className="sr-only">In reply to </span>
        <bdi className="font-semibold">{original.sender}</bdi>:{' '}
        <bdi>
          <MessageText
            text={clip(original.text, 120) || 'a picture'}
            mentions={original.mentions}
          />
        </bdi>
      </span>
    </button>
  );
}
