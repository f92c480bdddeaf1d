import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Link } from '@/components/ui/link';
import { hasRole } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { screenAt, SCREENS } from './screens';

const ENTRY = 'rounded px-2.5 py-2.5 link';

export function AdminNavigation(): ReactNode {
  const current = screenAt(usePathname());
  const member = useMember();
  const [showsAll, setShowsAll] = useState(false);
  const screens = SCREENS.filter(({ needs }) => hasRole(member, needs));
  return (
    <nav
      aria-label="Administration"
      className="-mx-2 -mt-4 mb-6 flex flex-wrap text-base"
    >
      {screens.map((screen) => (
        <Link
          key={screen.href}
          href={screen.href}
          aria-current={screen === current ? 'page' : undefined}
          className={`${ENTRY} aria-[current]:bg-tint aria-[current]:text-ink aria-[current]:no-underline ${screen.rare && screen !== current && !showsAll ? 'max-sm:hidden' : ''}`}
        >
          {screen.label}
        </Link>
      ))}
      {screens.some(({ rare }) => rare) && (
        <button
          type="button"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          className={`${ENTRY} sm:hidden`}
        >
          {showsAll ? 'Fewer' : 'More…'}
        </button>
      )}
    </nav>
  );
}
