import 'server-only';
import * as z from 'zod';
import { ROOM_ID } from '@/lib/features/chat/paths';
import { roomMessages, roomState } from '@/lib/features/chat/records';
import { accessOf } from '@/lib/features/chat/server';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { needsCaution } from './caution';
import { pairIn } from './pairs';

const CAUTION = 'A new member: be careful if they ask for money.';
/** The latest is found by time. Ids follow the clocks of the writer's devices, and when each message was queued. */
const LOOKED_AT = 10;

/** One for each conversation. It quotes the other's latest message. */
export const directNotice = defineNotice({
  name: 'direct',
  label: 'Someone writes to me privately',
  usual: 'push',
  schema: z.string().regex(ROOM_ID),
  subject: (room) => room,
  async word(room, reader, writer) {
    if (writer?.status !== 'active') return null;
    const [access, pair, state, recent] = await Promise.all([
      accessOf(reader, room),
      pairIn(room),
      roomState.read(reader.uid, room),
      roomMessages.query({ orderBy: 'timestamp', last: LOOKED_AT }, room),
    ]);
    const latest = recent.findLast(({ uid }) => uid === writer.uid);
    if (access !== 'write' || !pair || !latest) return null;
    const words = summary(latest.text) || 'A picture.';
    return {
      title: `${writer.displayName} sent you a private message`,
      detail: (await needsCaution(pair, writer))
        ? `${CAUTION} “${words}”`
        : words,
      href: routes.room(room),
      seen: state?.muted || (state?.readUpTo ?? 0) >= latest.timestamp,
    };
  },
});
