import type { ReactNode } from 'react';
import { RoomManager } from '@/components/rooms/room-manager';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Manage rooms';

export const metadata = privateMetadata(TITLE, routes.manageRooms);

export default function RoomManagerPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <RoomManager />
    </>
  );
}
