import type { ReactNode } from 'react';
import { Fish } from '@/components/drawings/fish';
import { Link } from '@/components/ui/link';
import { settings } from '@/lib/platform/config/server';
import { shownIn } from '@/lib/platform/content/navigation';
import { readContent } from '@/lib/platform/content/read';
import { glanceAtShelf } from '@/lib/platform/library/shelf';
import { routes } from '@/lib/shared/routes';
import { CurrentYear } from './current-year';

export async function SiteFooter(): Promise<ReactNode> {
  const content = await readContent();
  const { community } = content;
  const links = [
    ...((await glanceAtShelf()).forVisitors
      ? [{ label: 'Library', href: routes.library }]
      : []),
    ...shownIn(content, 'footer'),
    ...(settings().mail
      ? [{ label: 'Follow by email', href: routes.follow }]
      : []),
  ];
  return (
    <footer className="flex flex-col items-center gap-2 bg-black px-4 py-8 text-center text-base wrap-anywhere text-[#efe6d6] print:hidden member:pb-16">
      <Fish className="text-[#d9b665]" />
      <p>
        © <CurrentYear rendered={new Date().getFullYear()} /> {community.name}.
        All Rights Reserved.
      </p>
      <nav aria-label="More" className="flex flex-wrap justify-center">
        {links.map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            className="min-w-11 px-3 py-2.5 underline underline-offset-3"
          >
            {label}
          </Link>
        ))}
      </nav>
    </footer>
  );
}
