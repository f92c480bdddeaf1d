import { useEffect } from 'react';
import { mentionsIn } from '@/lib/features/chat/mentions';
import { messageKey } from '@/lib/features/chat/paths';
import type { Message } from '@/lib/features/chat/schema';
import { useQuoted, useRoom } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useMember } from '@/lib/platform/identity/use-session';

/** Clears the notice of a mention or a reply once it is on the screen. One that is made a moment later goes by the read mark. */
export default function ReadsNotice({
  message: { id, text, mentions, replyTo, timestamp },
}: {
  message: Message;
}): null {
  const { uid } = useMember();
  const { id: room, place } = useRoom();
  const named = mentionsIn(text, mentions).some((each) => each.uid === uid);
  const answered = useQuoted(replyTo ?? id)?.uid === uid;
  const read = useStore(place.seen) >= timestamp && (named || answered);
  useEffect(() => {
    if (read) place.save();
  }, [read, place]);
  useReadsNotices(named ? 'mention' : 'reply', messageKey({ room, id }), read);
  return null;
}
