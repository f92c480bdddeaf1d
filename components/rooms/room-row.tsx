import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { setMuted, useRoomNews } from '@/lib/features/rooms/use-room-list';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

interface RoomRowProps {
  id: string;
  name: string;
  /** A quiet line under the name. */
  detail?: ReactNode;
}

export function RoomRows({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <ul aria-label={label} className="divide-y divide-line card">
      {children}
    </ul>
  );
}

function RoomLink({
  id,
  name,
  detail,
  children,
}: RoomRowProps & { children?: ReactNode }): ReactNode {
  return (
    <Link
      href={routes.room(id)}
      className="flex min-h-16 min-w-0 flex-1 items-center justify-between gap-3 py-3 pr-2 pl-4 -outline-offset-3 hover:bg-tint"
    >
      <span className="min-w-0 leading-snug wrap-anywhere">
        <bdi className="text-xl font-semibold">{name}</bdi>{' '}
        <span className="block text-base text-muted">{detail}</span>
      </span>{' '}
      {children}
    </Link>
  );
}

export function ArchivedRow(room: RoomRowProps): ReactNode {
  return (
    <li>
      <RoomLink {...room} />
    </li>
  );
}

export function RoomRow(room: RoomRowProps): ReactNode {
  const { uid } = useMember();
  const { muted = false, unread = 0, more } = useRoomNews(room.id) ?? {};
  return (
    <li className="flex items-center pr-2">
      <RoomLink {...room}>
        {muted && <span className="text-base text-muted">Muted</span>}
        {unread > 0 && (
          <span className="shrink-0 rounded-full bg-accent px-3 text-base font-semibold text-on-accent">
            {unread}
            {more && '+'} <span className="phone:sr-only">unread</span>
          </span>
        )}
      </RoomLink>
      <IconButton
        label={`Mute ${room.name}`}
        aria-pressed={muted}
        onClick={() => setMuted(uid, room.id, !muted)}
      >
        {muted ? <BellOff size={20} /> : <Bell size={20} />}
      </IconButton>
    </li>
  );
}
