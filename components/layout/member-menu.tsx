'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { lazyPart } from '@/components/ui/lazy-part';
import { useUnreadChat } from '@/lib/features/chat/use-unread';
import { useAttention } from '@/lib/site/attention/use-attention';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import type { MenuContent } from './navigation';

// Headless UI weighs 30 kB, so a plain button stands in until the menu is first opened.
const loadPopover = (): Promise<typeof import('./menu-popover')> =>
  import('./menu-popover');
const MenuPopover = lazyPart(loadPopover);
const preload = (): void => void loadPopover().catch(console.warn);

// Most members have no use for it, and the chat has no weight to spare.
const EditLink = lazyPart(() => import('@/components/pages/edit-link'));

function Menu(content: MenuContent): ReactNode {
  const member = useMember();
  const [presses, setPresses] = useState(0);
  const unread = useUnreadChat(
    member.uid,
    usePathname() !== routes.chat && member.status === 'active',
  );
  const attention = useAttention();
  const yourTurn = Object.values(attention ?? {}).some(Boolean);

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
      entries={{ ...content, unread, attention }}
    />
  );
}

/** All that the bar holds for a member alone. Visitors never load it. */
export default function MemberMenu(content: MenuContent): ReactNode {
  const { role } = useMember();
  const name = content.pageNames[usePathname()];
  return (
    <>
      <Menu {...content} />
      {name && role !== 'member' && <EditLink name={name} />}
    </>
  );
}
