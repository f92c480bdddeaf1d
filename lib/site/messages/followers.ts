import 'server-only';
import type { MessageName } from '@/lib/features/chat/paths';
import type { Message } from '@/lib/features/chat/schema';
import { followConversation } from '@/lib/features/conversations/following';
import { indexMentions } from '@/lib/features/mentions/indexing';
import { tellThoseAddressed } from '@/lib/features/mentions/telling';

/**
 * Is given a message as it stands after it was sent, edited or deleted: null once it is gone. One message is followed
 * by one server at a time. It must be safe to repeat, and one that throws is tried again, with all the others.
 */
type Follower = (name: MessageName, message: Message | null) => Promise<void>;

export const FOLLOWERS: Follower[] = [
  followConversation,
  tellThoseAddressed,
  indexMentions,
];
