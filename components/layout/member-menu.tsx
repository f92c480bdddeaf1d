'use client';

import { usePathname } from 'next/navigation';
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useState,
} from 'react';
import { Avatar } from '@/components/ui/avatar';
import { lazyPart } from '@/components/ui/lazy-part';
import { useUnreadRooms } from '@/lib/features/rooms/use-rooms';
import { isInstalled } from '@/lib/platform/browser/installing';
import { useAttention } from '@/lib/site/attention/use-attention';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { TURNS } from '@/lib/site/attention/turns';
import { BottomBar } from './bottom-bar';
import type { MenuContent } from './navigation';
import { Place } from './places';

// Headless UI weighs 30 kB, so a plain button stands in until the menu is first opened.
const loadPopover = (): Promise<typeof import('./menu-popover')> =>
  import('./menu-popover');
const MenuPopover = lazyPart(loadPopover);
const preload = (): void => void loadPopover().catch(console.warn);

// Most members have no use for these, and the chat has no weight to spare.
const EditLink = lazyPart(() => import('@/components/pages/edit-link'));
const FilesApart = lazyPart(() => import('@/components/install/files-apart'));
const MembersBanner = lazyPart(
  () => import('@/components/announcements/members-banner'),
);

type Entries = ComponentProps<typeof MenuPopover>['entries'];

function Menu(entries: Entries): ReactNode {
  const member = useMember();
  const [presses, setPresses] = useState(0);
  const unread = entries.unread.chat || entries.unread.rooms;
  const yourTurn = TURNS.some((name) => entries.attention?.[name]);

  const button = {
    'aria-label': [
      'Menu',
      unread && 'unread messages',
      yourTurn && 'something awaits you',
    ]
      .filter(Boolean)
      .join(', '),
    className:
      'relative flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-full text-base',
    children: (
      <>
        <span className="hidden phone:inline">Menu</span>
        <Avatar name={member.displayName} photo={member.photoURL} />
        {(unread || yourTurn) && (
          <span className="absolute top-0 right-0 size-4 rounded-full border-2 border-surface bg-gold" />
        )}
      </>
    ),
  };
  const standIn = (
    <button
      type="button"
      aria-expanded={false}
      onPointerEnter={preload}
      onFocus={preload}
      onClick={() => setPresses(presses + 1)}
      {...button}
    />
  );
  if (presses === 0) return standIn;
  return (
    <MenuPopover
      // A press after a failed download tries again.
      key={presses}
      fallback={standIn}
      onClose={() => setPresses(0)}
      button={button}
      entries={entries}
    />
  );
}

/** All that the bar holds for a member alone. Visitors never load it. */
export default function MemberMenu(content: MenuContent): ReactNode {
  const { role, status } = useMember();
  const path = usePathname();
  const name = content.pageNames[path];
  const active = status === 'active';
  const attention = useAttention();
  // The main room's id is empty.
  const rooms = useUnreadRooms();
  const unread = {
    chat: rooms.includes(''),
    rooms: rooms.some(Boolean),
    notices: attention?.notices,
  };
  const installed = isInstalled();
  // There the menu holds Reload, which is needed just when code can no longer be fetched.
  useEffect(() => {
    if (installed) preload();
  }, [installed]);
  return (
    <>
      {active && (
        <Place
          name="notices"
          unread={unread}
          className="mr-2 flex-none phone:hidden [&>span]:hidden"
        />
      )}
      <Menu {...content} unread={unread} attention={attention} />
      {active && <BottomBar unread={unread} />}
      {active && !path.startsWith(routes.chat) && <MembersBanner />}
      {installed && <FilesApart />}
      {name && role !== 'member' && <EditLink name={name} />}
    </>
  );
}
