import type { ReactNode } from 'react';
import { Fish } from '@/components/drawings/fish';
import { Link } from '@/components/ui/link';
import { readContent } from '@/lib/platform/content/read';
import { CurrentYear } from './current-year';
import { FOOTER_LINKS } from './navigation';

export async function SiteFooter(): Promise<ReactNode> {
  const { community } = await readContent();
  return (
    <footer className="flex flex-col items-center gap-2 bg-black px-4 py-8 text-center text-base text-[#efe6d6] print:hidden">
      <Fish className="text-[#d9b665]" />
      <p>
        © <CurrentYear rendered={new Date().getFullYear()} /> {community.name}.
        All Rights Reserved.
      </p>
      <nav aria-label="More" className="flex flex-wrap justify-center">
        {FOOTER_LINKS.map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            className="px-3 py-2.5 underline underline-offset-3"
          >
            {label}
          </Link>
        ))}
      </nav>
    </footer>
  );
}
