import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { readContent } from '@/lib/platform/content/read';
import { seminaryNavigation } from '@/lib/platform/content/pages';

export async function SeminaryNavigation({
  path,
}: {
  path: string;
}): Promise<ReactNode> {
  const { pages } = await readContent();
  return (
    <nav
      id="seminary-pages"
      aria-label="Seminary pages"
      className="contents-list"
    >
      <p>The Seminary</p>
      <ul>
        {seminaryNavigation(pages).map(({ label, href }) => (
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
