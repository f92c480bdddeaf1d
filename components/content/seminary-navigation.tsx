import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { shownIn } from '@/lib/platform/content/navigation';
import { readContent } from '@/lib/platform/content/read';

export async function SeminaryNavigation({
  path,
}: {
  path: string;
}): Promise<ReactNode> {
  const content = await readContent();
  return (
    <nav
      id="seminary-pages"
      aria-label="Seminary pages"
      className="contents-list"
    >
      <p>{content.headings.seminary}</p>
      <ul>
        {shownIn(content, 'seminary').map(({ label, href }) => (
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
