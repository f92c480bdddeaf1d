import type { ReactNode } from 'react';
import { ChatRoom } from '@/components/chat/chat-room';
import { MembersOnly } from '@/components/session/members-only';
import { community } from '@/lib/platform/content/community';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata(community.chatTitle, routes.chat);

export default function ChatPage(): ReactNode {
  return (
    <MembersOnly title={community.chatTitle} invitation="join the conversation">
      <ChatRoom title={community.chatTitle} />
    </MembersOnly>
  );
}
