import 'server-only';
import { mentionsIn } from '@/lib/features/chat/mentions';
import type { Message } from '@/lib/features/chat/schema';
import { mayRead } from '@/lib/features/chat/server';
import { eitherBlocks } from '@/lib/features/conversations/pairs';
import type { Member } from '@/lib/platform/identity/schema';

export const namedIn = ({ text, mentions }: Message): string[] =>
  mentionsIn(text, mentions).map(({ uid }) => uid);

/** Asked before a notice is made, and again whenever it is shown or sent. */
export async function mayHear(
  reader: Member,
  room: string,
  writer: string,
): Promise<boolean> {
  return (
    (await mayRead(reader, room)) && !(await eitherBlocks(reader.uid, writer))
  );
}
