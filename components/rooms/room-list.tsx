'use client';

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConversationList } from '@/components/conversations/conversation-list';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { Loading } from '@/components/ui/states';
import type { RoomRecord } from '@/lib/features/chat/access';
import { MAIN_ROOM } from '@/lib/features/chat/paths';
import { useConnection } from '@/lib/features/chat/use-room';
import { useRoomList } from '@/lib/features/rooms/use-room-list';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { ArchivedRow, RoomRow, RoomRows } from './room-row';

const detailOf = ({ audience, about }: RoomRecord): ReactNode => (
  <>
    {audience !== 'member' && (
      <>
        <Lock size={14} className="inline align-baseline" /> Private.{' '}
      </>
    )}
    <bdi>{about}</bdi>
  </>
);

export function RoomList({
  title,
  mainTitle,
}: {
  title: string;
  mainTitle: string;
}): ReactNode {
  const { role } = useMember();
  const rooms = useRoomList();
  const offline = useConnection() === 'offline';
  const rows = (archived: boolean, Row: typeof RoomRow): ReactNode[] =>
    (rooms ?? [])
      .filter((room) => room.archived === archived)
      .map((room) => (
        <Row
          key={room.id}
          id={room.id}
          name={room.name}
          detail={detailOf(room)}
        />
      ));
  const archive = rows(true, ArchivedRow);
  return (
    <Page width="list">
      <PageHeading title={title}>
        {role === 'admin' && (
          <ButtonLink look="secondary" href={routes.manageRooms}>
            Manage rooms
          </ButtonLink>
        )}
      </PageHeading>
      <div className="flex flex-col gap-5">
        {offline && (
          <Notice>You are offline, so this list may be out of date.</Notice>
        )}
        <RoomRows label="Rooms">
          <RoomRow
            id={MAIN_ROOM}
            name={mainTitle}
            detail="The main room, for all members."
          />
          {rows(false, RoomRow)}
        </RoomRows>
        {!rooms && !offline && <Loading />}
        <p className="text-base text-muted">
          {rooms?.length === 0 && 'There are no other rooms yet. '}
          Press a room’s bell to mute it: its new messages are then not counted
          or marked.
        </p>
        <ConversationList />
        {archive.length > 0 && (
          <details>
            <summary className="min-h-11 cursor-pointer py-2 font-semibold">
              Archived rooms
            </summary>
            <RoomRows label="Archived rooms">{archive}</RoomRows>
          </details>
        )}
      </div>
    </Page>
  );
}
