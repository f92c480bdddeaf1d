import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useOutgoing, useRoom } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';

/** It lies over what is being read. */
const SENT_SHOWN_MS = 8_000;

/** What became of a message that was sent from part-way up the list. */
function Delivery(): ReactNode {
  const [first] = useOutgoing(useRoom().id);
  const [sending, setSending] = useState(false);
  if (first && !sending) setSending(true);
  useEffect(() => {
    if (first) return;
    const timer = setTimeout(() => setSending(false), SENT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [first]);
  if (!sending) return null;
  const state = first?.failed ? 'Failed to send.' : 'Sending...';
  return (
    <p role="status" className="card px-3 py-1 text-base shadow-lg">
      {first ? state : 'Sent.'} Your message is at the end.
    </p>
  );
}

export function ToLatest({ onClick }: { onClick: () => void }): ReactNode {
  const { place, feed } = useRoom();
  useStore(place.seen);
  useStore(feed.list);
  const behind = place.unread().length > 0;
  return (
    <div className="pointer-events-none absolute inset-x-4 bottom-3 flex flex-col items-end gap-2">
      <Delivery />
      <Button
        look={behind ? 'primary' : 'secondary'}
        className={`pointer-events-auto shadow-lg ${behind ? '' : 'bg-surface'}`}
        onClick={onClick}
      >
        Latest{behind && ` (${place.count()} unread)`} <ArrowDown size={20} />
      </Button>
    </div>
  );
}

/** The way back from a jump over unread messages, which makes them unread again. */
export function SkippedBar(): ReactNode {
  const { place } = useRoom();
  const { skipped } = useStore(place.view);
  if (!skipped) return null;
  return (
    <div className="flex items-center justify-between gap-2 border-b border-line bg-tint px-2 py-1 text-base sm:px-4">
      <Button look="secondary" className="phone:px-2" onClick={place.toSkipped}>
        <ArrowUp size={20} /> First unread ({skipped.count} skipped)
      </Button>
      <IconButton label="Leave them as read" onClick={place.forgetSkipped}>
        <X />
      </IconButton>
    </div>
  );
}
