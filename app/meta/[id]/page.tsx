import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { RoomScreen } from '@/components/rooms/room-screen';
import { MembersOnly } from '@/components/session/members-only';
import { ROOM_ID } from '@/lib/features/chat/paths';
import { privateMetadata } from '@/lib/site/seo/metadata';

// The page is the same for every id, so it tells nobody that a private room exists.
const TITLE = 'Chat';

export const metadata = privateMetadata(TITLE);
export const generateStaticParams = (): [] => [];

export default async function RoomPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  if (!ROOM_ID.test(id)) notFound();
  return (
    <MembersOnly title={TITLE} invitation="join the conversation">
      <RoomScreen key={id} id={id} />
    </MembersOnly>
  );
}
