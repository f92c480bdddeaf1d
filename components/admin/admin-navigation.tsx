'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';

const SCREENS = [
  ['Overview', routes.admin],
  ['Inbox', routes.inbox],
  ['Members', routes.members],
  ['Reports', routes.reports],
  ['Events', routes.manageEvents],
  ['Credentials', routes.credentials],
  ['Clergy', routes.manageClergy],
  ['Import', routes.moveIn],
  ['Log', routes.log],
] as const;

export function AdminNavigation(): ReactNode {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Administration"
      className="-mx-2 -mt-4 mb-6 flex flex-wrap text-base"
    >
      {SCREENS.map(([label, href]) => (
        <Link
          key={href}
          href={href}
          aria-current={href === pathname ? 'page' : undefined}
          className="rounded px-2.5 py-2.5 link aria-[current]:bg-tint aria-[current]:text-ink aria-[current]:no-underline"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
