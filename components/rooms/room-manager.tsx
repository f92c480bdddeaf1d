'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import type { ManagedRoom } from '@/lib/features/rooms/schema';
import { AUDIENCE_NAMES } from '@/lib/features/rooms/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { RoomForm } from './room-form';

interface RoomCardProps {
  room: ManagedRoom;
  saved: boolean;
  onEdit: () => void;
  onChange: () => Promise<unknown>;
}

function RoomCard({ room, saved, onEdit, onChange }: RoomCardProps): ReactNode {
  const { id, name, about, audience, people, archived } = room;
  const { uid } = useMember();
  const chosen = audience === 'chosen';
  const shut = chosen && !people.includes(uid);
  return (
    <RecordCard
      title={
        shut ? (
          name
        ) : (
          <Link href={routes.room(id)} className="link">
            {name}
          </Link>
        )
      }
      badge={archived && <Badge>Archived</Badge>}
      detail={`${AUDIENCE_NAMES[audience]}${chosen ? ` (${people.length})` : ''}.${shut ? ' You are not one of them, so you cannot read it.' : ''}`}
    >
      {about && <p dir="auto">{about}</p>}
      {saved && <News tone="success">The room was saved.</News>}
      <ButtonRow>
        <Button look="secondary" onClick={onEdit}>
          Edit
        </Button>
        <ActionButton
          action={() =>
            callApi('PATCH', `/api/admin/rooms/${id}`, {
              archived: !archived,
            }).then(onChange)
          }
          question={
            !archived &&
            'Its people will still be able to read it, but not to write in it. You can bring it back later.'
          }
        >
          {archived ? 'Bring back' : 'Archive'}
        </ActionButton>
      </ButtonRow>
    </RecordCard>
  );
}

export function RoomManager(): ReactNode {
  const list = usePagedApi<ManagedRoom>('/api/admin/rooms');
  // The form keeps the version that it opened on, whatever the list learns meanwhile.
  const [form, setForm] = useState<{ room?: ManagedRoom }>();
  const [saved, setSaved] = useState<string>();
  function open(room?: ManagedRoom): void {
    setSaved(undefined);
    setForm({ room });
  }
  return (
    <RecordList>
      <Button className="self-start" onClick={() => open()}>
        New room
      </Button>
      <PagedItems
        list={list}
        empty="There is only the main room so far. Make another for a study group, a parish or the clergy."
      >
        {(rooms) =>
          rooms.map((room) => (
            <RoomCard
              key={room.id}
              room={room}
              saved={saved === room.id}
              onEdit={() => open(room)}
              onChange={list.refresh}
            />
          ))
        }
      </PagedItems>
      {form && (
        <RoomForm
          room={form.room}
          onSaved={async ({ id }) => {
            await list.refresh();
            setSaved(id);
            setForm(undefined);
          }}
          onClose={() => {
            setForm(undefined);
            // A try that got no answer may have been saved, and a stale form must open afresh.
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
