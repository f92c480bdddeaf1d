import { Check } from 'lucide-react';
import { memo, type ReactNode, useState, useSyncExternalStore } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { lazyPart } from '@/components/ui/lazy-part';
import { LocalTime } from '@/components/ui/local-time';
import {
  type Change,
  changes,
  waitingChange,
} from '@/lib/features/chat/changes';
import type { Outgoing } from '@/lib/features/chat/outbox';
import { reachable } from '@/lib/features/chat/queue';
import type { Message } from '@/lib/features/chat/schema';
import { useRoom } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import type { Member } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { ClergyMark } from './clergy-mark';
import { SendFailure } from './failures';
import { MessageActions } from './message-actions';
import { MessagePicture } from './message-picture';
import { MessageText } from './message-text';
import { Quotation } from './quotation';

const ReadsNotice = lazyPart(() => import('./reads-notice'));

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
    pinned: false,
    likers: [],
  };
}

function useChange(id: string, like: boolean): Change | undefined {
  const room = useRoom().id;
  const change = useSyncExternalStore(changes.waiting.subscribe, () =>
    waitingChange({ room, id }, like),
  );
  return change?.failed ? undefined : change;
}

/** The message as it will be once the member's waiting changes are made. */
function changed(
  message: Message,
  uid: string,
  like?: Change,
  content?: Change,
): Message {
  const others = message.likers.filter((liker) => liker !== uid);
  return {
    ...message,
    ...(like && { likers: like.kind === 'like' ? [...others, uid] : others }),
    ...(content?.kind === 'edit' && {
      text: content.text,
      mentions: content.mentions,
      picture: content.picture,
    }),
  };
}

/** Online a like takes a moment, and the words would only flicker. */
function LikeWaits(): ReactNode {
  return !useStore(reachable) && <span>Saving...</span>;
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
  const { feed, place } = useRoom();
  const stored = useStore(feed.message(id));
  const [seenBefore] = useState(place.seen.get);
  const like = useChange(id, true);
  const content = useChange(id, false);
  const message = outgoing
    ? preview(member, outgoing)
    : stored && changed(stored, member.uid, like, content);
  if (!message) return null;

  const { sender, photo, timestamp, text, mentions, picture, replyTo, edited } =
    message;
  const own = message.uid === member.uid;
  const deleting = content?.kind === 'delete';
  return (
    <article
      data-message={id}
      data-outgoing={outgoing && true}
      tabIndex={-1}
      className={`grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 border-l-4 pt-2 pr-3 pl-2 focus:bg-tint sm:grid-cols-[auto_minmax(0,1fr)_auto] sm:pb-2 sm:pl-4 ${own ? 'border-gold/60 bg-surface' : 'border-transparent'}`}
    >
      <Avatar name={sender} photo={photo} />
      <div>
        <p className="flex flex-wrap items-baseline gap-x-2 text-sm leading-snug text-muted">
          <bdi className="min-w-0 text-base font-semibold wrap-anywhere text-ink">
            {sender}
          </bdi>
          <ClergyMark uid={message.uid} />
          <LocalTime at={timestamp} show="time" />
          {edited && <span>edited</span>}
          {message.pinned && <span className="text-gold">Pinned</span>}
          {outgoing && !outgoing.failed && <span>Sending...</span>}
          {content ? (
            <span>{deleting ? 'Deleting...' : 'Saving...'}</span>
          ) : (
            like && <LikeWaits />
          )}
          {own && !outgoing && !content && (
            <span>
              <Check size={14} className="inline" /> Sent
            </span>
          )}
        </p>
        {replyTo && <Quotation key={replyTo} id={replyTo} />}
        {text && (
          <p
            className={`leading-normal typed ${deleting ? 'line-through' : ''}`}
          >
            <MessageText linked text={text} mentions={mentions} />
          </p>
        )}
        {picture && <MessagePicture picture={picture} sender={sender} />}
        {!own && timestamp > seenBefore && (replyTo || mentions[0]) && (
          <ReadsNotice message={message} />
        )}
        {outgoing?.failed && <SendFailure outgoing={outgoing} />}
      </div>
      <div
        inert={Boolean(outgoing) || deleting}
        className="col-start-2 -ml-3 flex flex-wrap self-start inert:opacity-40 sm:col-start-3 sm:ml-0"
      >
        <MessageActions message={message} />
      </div>
    </article>
  );
});
