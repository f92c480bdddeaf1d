'use client';

import type { ReactNode } from 'react';
import { ChatRoom } from '@/components/chat/chat-room';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { useAccess } from '@/lib/features/rooms/use-access';
import { ShutOut } from './shut-out';

const ConversationScreen = lazyPart(
  () => import('@/components/conversations/conversation-screen'),
);

export function RoomScreen({ id }: { id: string }): ReactNode {
  const door = useAccess(id);
  if (!door) return <Loading />;
  const { room, access } = door;
  if (!room || access === 'none') return <ShutOut room={id} />;
  if (room.audience === 'direct')
    return (
      <ConversationScreen
        id={id}
        writable={access === 'write'}
        fallback={<Loading />}
      />
    );
  return (
    <ChatRoom
      id={id}
      title={room.name}
      closed={
        access === 'read' &&
        (room.archived
          ? 'This room is archived. It can be read, but nothing more can be written.'
          : 'Nothing more can be written here.')
      }
    />
  );
}
