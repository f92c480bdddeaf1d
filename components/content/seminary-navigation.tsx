import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { seminaryNavigation } from '@/lib/platform/content/pages';

export function SeminaryNavigation({ path }: { path: string }): ReactNode {
  return (
    <nav
      id="seminary-pages"
      aria-label="Seminary pages"
      className="contents-list"
    >
      <p>The Seminary</p>
      <ul>
        {seminaryNavigation.map(({ label, href }) => (
          <li key={href}>
            <Link href={href} aria-current={href === path ? 'page' : undefined}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
