import { Fragment, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { LocalTime } from '@/components/ui/local-time';
import { Empty, Failed, Loading } from '@/components/ui/states';
import { useOutgoing, useRoom } from '@/lib/features/chat/use-room';
import { useScroll } from '@/lib/features/chat/use-scroll';
import { useStore } from '@/lib/platform/browser/use-store';
import { useMember } from '@/lib/platform/identity/use-session';
import { isSameLocalDay } from '@/lib/shared/time/format';
import { SkippedBar, ToLatest } from './jumps';
import { MessageRow } from './message-row';

const DIVIDER =
  'flex items-center gap-3 px-3 py-2 text-sm before:h-px before:flex-1 before:bg-current before:opacity-40 after:h-px after:flex-1 after:bg-current after:opacity-40 sm:px-5';

export function MessageList(): ReactNode {
  const { uid } = useMember();
  const { id: room, feed, place } = useRoom();
  const { entries, older, denied } = useStore(feed.list);
  const { line = Infinity } = useStore(place.view);
  const waiting = useOutgoing(room);
  const { box, content, following, toLatest } = useScroll();

  const ready = entries !== undefined;
  const sent = (entries ?? []).filter(
    ({ id }) => !waiting.some((each) => each.id === id),
  );
  const latest = sent.at(-1)?.timestamp ?? 0;
  const firstUnread = sent.find(
    (entry) => entry.uid !== uid && entry.timestamp >= line,
  )?.id;

  const rows = [
    ...sent.map((entry) => ({ ...entry, outgoing: undefined })),
    ...waiting.map((outgoing) => ({
      id: outgoing.id,
      timestamp: Math.max(outgoing.queuedAt, latest),
      outgoing,
    })),
  ];

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <SkippedBar />
      <div
        ref={box}
        role="log"
        aria-label="Messages"
        // Older messages are added too, and must not all be read out.
        aria-live={following ? 'polite' : 'off'}
        tabIndex={0}
        className="min-h-0 flex-1 overflow-y-auto overscroll-contain -outline-offset-3 [overflow-anchor:none]"
      >
        <div
          ref={content}
          className="relative flex min-h-full flex-col justify-end py-2"
        >
          {denied && (
            <Failed
              message="The messages could not be read."
              onRetry={() => location.reload()}
            />
          )}
          {!ready && !denied && <Loading />}
          {ready && rows.length === 0 && older === 'none' && (
            <div className="m-auto p-4">
              <Empty>Nobody has written yet. Begin the conversation.</Empty>
            </div>
          )}
          {ready && older !== 'none' && (
            <Button
              look="secondary"
              className="my-2 self-center"
              busy={older === 'loading'}
              onClick={feed.loadOlder}
            >
              Show older messages
            </Button>
          )}
          {rows.map(({ id, timestamp, outgoing }, index) => (
            <Fragment key={id}>
              {(index === 0 ||
                !isSameLocalDay(
                  timestamp,
                  rows[index - 1]?.timestamp ?? 0,
                )) && (
                <p className={`${DIVIDER} text-muted`}>
                  <LocalTime at={timestamp} show="day" />
                </p>
              )}
              {id === firstUnread && (
                <p
                  data-unread
                  className={`${DIVIDER} font-semibold text-accent`}
                >
                  Unread messages
                </p>
              )}
              <MessageRow id={id} outgoing={outgoing} />
            </Fragment>
          ))}
        </div>
      </div>
      {following === false && <ToLatest onClick={toLatest} />}
    </div>
  );
}
