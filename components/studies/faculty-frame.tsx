'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Page } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';

const SCREENS = [
  { href: routes.faculty, label: 'Waiting' },
  { href: routes.students, label: 'Who needs me' },
  { href: routes.lessons, label: 'Lessons' },
  { href: routes.classes, label: 'Classes' },
  { href: routes.tuition, label: 'Tuition' },
];

export function FacultyFrame({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  return (
    <Page width={path === routes.students ? 'wide' : 'list'}>
      <nav
        aria-label="The faculty’s screens"
        className="-mx-2 -mt-4 mb-6 flex flex-wrap text-base print:hidden"
      >
        {SCREENS.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === path ? 'page' : undefined}
            className="rounded px-2.5 py-2.5 link aria-[current]:bg-tint aria-[current]:text-ink aria-[current]:no-underline"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
