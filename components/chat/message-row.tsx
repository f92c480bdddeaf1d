import { Check } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { LinkedText } from '@/components/ui/linked-text';
import { LocalTime } from '@/components/ui/local-time';
import type { Outgoing } from '@/lib/features/chat/outbox';
import type { Message } from '@/lib/features/chat/schema';
import { useRoom } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import type { Member } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { MessageActions, SendFailure } from './message-actions';
import { MessagePicture } from './message-picture';
import { Quotation } from './quotation';

function preview(
  { uid, displayName, photoURL }: Member,
  outgoing: Outgoing,
): Message {
  return {
    ...outgoing,
    uid,
    sender: displayName,
    photo: photoURL,
    timestamp: outgoing.queuedAt,
    edited: false,
    likers: [],
  };
}

interface MessageRowProps {
  id: string;
  /** Given until the database has acknowledged it. */
  outgoing?: Outgoing;
}

/** Each row follows its own message, so that a like or an edit draws that row alone. */
export const MessageRow = memo(function MessageRow({
  id,
  outgoing,
}: MessageRowProps): ReactNode {
  const member = useMember();
  const stored = useStore(useRoom().feed.message(id));
  const message = outgoing ? preview(member, outgoing) : stored;
  if (!message) return null;

  const { sender, photo, timestamp, text, picture, replyTo, edited } = message;
  const own = message.uid === member.uid;
  return (
    <article
      data-message={id}
      tabIndex={-1}
      className={`grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 border-l-4 pt-2 pr-3 pl-2 focus:bg-tint sm:grid-cols-[auto_minmax(0,1fr)_auto] sm:pb-2 sm:pl-4 ${own ? 'border-gold/60 bg-surface' : 'border-transparent'}`}
    >
      <Avatar name={sender} photo={photo} />
      <div>
        <p className="flex flex-wrap items-baseline gap-x-2 text-sm leading-snug text-muted">
          <bdi className="min-w-0 text-base font-semibold wrap-anywhere text-ink">
            {sender}
          </bdi>
          <LocalTime at={timestamp} show="time" />
          {edited && <span>edited</span>}
          {outgoing && !outgoing.failed && <span>Sending...</span>}
          {own && !outgoing && (
            <span>
              <Check size={14} className="inline" /> Sent
            </span>
          )}
        </p>
        {replyTo && <Quotation key={replyTo} id={replyTo} />}
        {text && (
          <p className="leading-normal typed">
            <LinkedText>{text}</LinkedText>
          </p>
        )}
        {picture && <MessagePicture picture={picture} sender={sender} />}
        {outgoing?.failed && <SendFailure outgoing={outgoing} />}
      </div>
      <div
        inert={Boolean(outgoing)}
        className="col-start-2 -ml-3 flex flex-wrap self-start inert:opacity-40 sm:col-start-3 sm:ml-0"
      >
        <MessageActions message={message} />
      </div>
    </article>
  );
});
