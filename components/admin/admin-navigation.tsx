import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { hasRole } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { ERRANDS, OVERVIEW, type Screen, screenAt } from './screens';

function ScreenLinks({ screens }: { screens: Screen[] }): ReactNode {
  const current = screenAt(usePathname());
  return (
    <div className="-mx-2.5 flex flex-wrap">
      {screens.map((screen) => (
        <Link
          key={screen.href}
          href={screen.href}
          aria-current={screen === current ? 'page' : undefined}
          className="rounded px-2.5 py-2.5 link aria-[current]:bg-tint aria-[current]:text-ink aria-[current]:no-underline"
        >
          {screen.label}
        </Link>
      ))}
    </div>
  );
}

function useErrands(): typeof ERRANDS {
  const member = useMember();
  return ERRANDS.map(({ title, screens }) => ({
    title,
    screens: screens.filter(({ needs }) => hasRole(member, needs)),
  })).filter(({ screens }) => screens.length > 0);
}

/** Above every screen but the overview: the way back, and the other screens of its errand. */
export function AdminNavigation(): ReactNode {
  const current = screenAt(usePathname());
  const errand = useErrands().find(({ screens }) =>
    screens.some((screen) => screen === current),
  );
  if (current === OVERVIEW) return null;
  return (
    <nav aria-label="Administration" className="-mt-4 mb-6 text-base">
      <ScreenLinks screens={[OVERVIEW, ...(errand?.screens ?? [])]} />
    </nav>
  );
}

export function Errands(): ReactNode {
  return (
    <nav aria-label="Administration" className="divide-y divide-line card">
      {useErrands().map(({ title, screens }) => (
        <div key={title} className="px-5 pt-4 pb-1.5">
          <h2 className="text-lg">{title}</h2>
          <ScreenLinks screens={screens} />
        </div>
      ))}
    </nav>
  );
}
