import type { ReactNode } from 'react';
import { RoomList } from '@/components/rooms/room-list';
import { MembersOnly } from '@/components/session/members-only';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Rooms';

export const metadata = privateMetadata(TITLE, routes.rooms);

export default async function RoomsPage(): Promise<ReactNode> {
  const { community } = await readContent();
  return (
    <MembersOnly title={TITLE} invitation="join the conversation">
      <RoomList title={TITLE} mainTitle={community.chatTitle} />
    </MembersOnly>
  );
}
