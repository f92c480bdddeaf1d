import 'server-only';
import { MOST_MENTIONS } from '@/lib/features/chat/limits';
import { readMention } from '@/lib/features/chat/mentions';
import {
  messageKey,
  type MessageName,
  messagePath,
} from '@/lib/features/chat/paths';
import type { Message } from '@/lib/features/chat/schema';
import { type Changes, readValue, updateNodes } from '@/lib/firebase/nodes';
import { readMembers } from '@/lib/platform/identity/server';
import { mentioned } from './records';

const SLOTS = Array.from({ length: MOST_MENTIONS }, (_, slot) => `m${slot}`);

export async function indexMentions(
  name: MessageName,
  message: Message | null,
): Promise<void> {
  if (message && !message.edited && message.mentions.length === 0) return;
  const path = `${messagePath(name)}/mentions`;
  const stored = Object(await readValue(path));
  const uids = SLOTS.map((slot) => readMention(String(stored[slot] ?? '')).uid);
  const people = await readMembers(uids);
  const changes: Changes = {};
  SLOTS.forEach((slot, index) => {
    const { uid, status = 'leaving' } = people.get(uids[index] ?? '') ?? {};
    const gone = status === 'leaving';
    changes[`${mentioned.name}/${messageKey(name)}:${slot}`] = gone
      ? null
      : { uid };
    // They left while the message was being written.
    if (gone && slot in stored) changes[`${path}/${slot}`] = null;
  });
  await updateNodes(changes);
}
