import {
  Bell,
  CalendarDays,
  DoorOpen,
  Flame,
  type LucideIcon,
  MessageCircle,
} from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';

const PLACES = {
  week: ['This week', CalendarDays],
  chat: ['Chat', MessageCircle],
  rooms: ['Rooms', DoorOpen],
  prayer: ['Prayer', Flame],
  notices: ['Notices', Bell],
} satisfies Record<string, [string, LucideIcon]>;

export type PlaceName = keyof typeof PLACES;

/** What is unread in each place: how much, or only that something is. */
export type Unread = Partial<Record<PlaceName, number | boolean>>;

interface PlaceProps {
  name: PlaceName;
  unread: Unread;
  className?: string;
  onClick?: () => void;
}

/** One of a member's main places, as an icon and a word. */
export function Place({
  name,
  unread: { [name]: unread },
  className = '',
  onClick,
}: PlaceProps): ReactNode {
  const [word, Icon] = PLACES[name];
  const href = routes[name];
  // A room's address lies under the chat's, but it is reached from Rooms.
  const here = usePathname().replace(/^\/meta\/.+/, routes.rooms);
  const count = unread === true ? '' : Number(unread) > 9 ? '9+' : unread;
  return (
    <Link
      href={href}
      aria-label={unread ? `${word}, ${count && `${count} `}unread` : word}
      aria-current={`${here}/`.startsWith(`${href}/`) ? 'page' : undefined}
      className={`place ${className}`}
      onClick={onClick}
    >
      <Icon />
      <span>{word}</span>
      {unread ? <b>{count}</b> : null}
    </Link>
  );
}
