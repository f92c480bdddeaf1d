import 'server-only';
import type { MessageName } from '@/lib/features/chat/paths';
import type { Message } from '@/lib/features/chat/schema';
import { readMessage } from '@/lib/features/chat/server';
import { rooms } from '@/lib/features/rooms/records';
import { readMembers } from '@/lib/platform/identity/server';
import { hashOf } from '@/lib/platform/notices/store';
import { writeNodes } from '@/lib/platform/records/sequel';
import { mayHear, namedIn } from './hearing';
import { mentionNotice, replyNotice } from './jobs';

/** Each hears once of a message, however often it is edited. A conversation has a notice of its own. */
export async function tellThoseAddressed(
  { room, id }: MessageName,
  message: Message | null,
): Promise<void> {
  if (!message || (!message.replyTo && message.mentions.length === 0)) return;
  if (room && (await rooms.read(room))?.audience === 'direct') return;
  const named = namedIn(message);
  const answered = message.replyTo
    ? await readMessage(room, message.replyTo)
    : null;
  const people = await readMembers([...named, answered?.uid ?? '']);
  people.delete(message.uid);
  const telling = [...people].map(async ([to, member]) => {
    if (!(await mayHear(member, room, message.uid))) return [];
    const kind = named.includes(to) ? mentionNotice : replyNotice;
    return kind.tell(
      { room, id },
      { to, about: message.uid, id: hashOf(kind.name, room, id, to) },
    );
  });
  const sequels = (await Promise.all(telling)).flat();
  if (sequels.length > 0) await writeNodes({}, ...sequels);
}
