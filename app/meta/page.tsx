import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ChatRoom } from '@/components/chat/chat-room';
import { MembersOnly } from '@/components/session/members-only';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export async function generateMetadata(): Promise<Metadata> {
  return privateMetadata(
    (await readContent()).community.chatTitle,
    routes.chat,
  );
}

export default async function ChatPage(): Promise<ReactNode> {
  const { community } = await readContent();
  return (
    <MembersOnly title={community.chatTitle} invitation="join the conversation">
      <ChatRoom title={community.chatTitle} />
    </MembersOnly>
  );
}
