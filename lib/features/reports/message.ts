import 'server-only';
import { messages } from '@/lib/features/chat/records';
import { eraseMessage } from '@/lib/features/chat/server';
import type { Finder } from './subject';

export const findMessage: Finder = async ({ target, room }) => {
  const message = room ? null : await messages.read(target);
  return (
    message && {
      author: message.uid,
      text: message.text,
      picture: message.picture?.url,
      erase: (...sequels) => eraseMessage(message, ...sequels),
    }
  );
};
