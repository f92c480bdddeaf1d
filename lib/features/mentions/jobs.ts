import 'server-only';
import * as z from 'zod';
import { splitMentions } from '@/lib/features/chat/mentions';
import { messageKey, type MessageName } from '@/lib/features/chat/paths';
import { chatState, roomState } from '@/lib/features/chat/records';
import type { Message } from '@/lib/features/chat/schema';
import { readMessage } from '@/lib/features/chat/server';
import { rooms } from '@/lib/features/rooms/records';
import { readContent } from '@/lib/platform/content/read';
import { readMembers } from '@/lib/platform/identity/server';
import { defineNotice, type NoticeKind } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { mayHear, namedIn } from './hearing';

async function withPresentNames(message: Message): Promise<string> {
  const people = await readMembers(namedIn(message));
  return splitMentions(message.text, message.mentions)
    .map((piece) =>
      typeof piece === 'string'
        ? piece
        : `@${people.get(piece.uid)?.displayName ?? piece.name}`,
    )
    .join('');
}

const aboutAMessage = (
  deed: string,
  concerns: (message: Message, uid: string) => boolean,
): Omit<NoticeKind<MessageName>, 'name' | 'label'> => ({
  usual: 'push',
  schema: z.object({ room: z.string(), id: z.string() }),
  subject: messageKey,
  async word({ room, id }, reader, writer) {
    if (writer?.status !== 'active') return null;
    if (!(await mayHear(reader, room, writer.uid))) return null;
    const [message, state, place] = await Promise.all([
      readMessage(room, id),
      room ? roomState.read(reader.uid, room) : chatState.read(reader.uid),
      room
        ? rooms.read(room).then((record) => record?.name)
        : readContent().then(({ community }) => community.chatTitle),
    ]);
    // Anyone can take a deleted message's id, and their words must not go out under this writer's name.
    if (message?.uid !== writer.uid || !concerns(message, reader.uid))
      return null;
    return {
      title: `${writer.displayName} ${deed} in ${place}`,
      detail: summary(await withPresentNames(message)) || 'A picture.',
      href: routes.room(room, id),
      seen: (state?.readUpTo ?? 0) >= message.timestamp,
    };
  },
});

export const mentionNotice = defineNotice({
  name: 'mention',
  label: 'Someone mentions me in the chat',
  ...aboutAMessage('mentioned you', (message, uid) =>
    namedIn(message).includes(uid),
  ),
});

export const replyNotice = defineNotice({
  name: 'reply',
  label: 'Someone replies to me in the chat',
  ...aboutAMessage(
    'replied to you',
    (message, uid) => !namedIn(message).includes(uid),
  ),
});
