import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { readContent } from '@/lib/platform/content/read';
import { seminaryMenu } from '@/lib/platform/content/pages';
import { routes } from '@/lib/shared/routes';
import { AccountSlot } from './account-slot';
import { MenuStandIn } from './menu-stand-in';
import { BAR_LINKS } from './navigation';

export async function SiteBar(): Promise<ReactNode> {
  const { community, pages } = await readContent();
  return (
    <header className="border-t-4 border-b border-t-accent border-b-line bg-surface print:hidden">
      <a
        href="#main"
        className="absolute -top-20 left-2 z-30 card px-4 py-2 focus:top-2"
      >
        Skip to the page
      </a>
      <div className="mx-auto grid max-w-6xl grid-cols-[1fr_auto] items-center gap-x-3 px-4 sm:px-6 md:grid-cols-[1fr_auto_auto]">
        <Link
          href={routes.home}
          className="flex min-h-16 items-center justify-self-start leading-tight font-semibold text-accent sm:text-xl"
        >
          {community.name}
        </Link>
        <nav
          aria-label="Main"
          className="col-span-2 row-start-2 -mx-2 flex flex-wrap justify-around border-t border-line md:col-auto md:row-start-auto md:mx-0 md:border-0 member:max-md:hidden"
        >
          {BAR_LINKS.map(({ label, href }) => (
            <Link
              key={href}
              href={href}
              className="min-h-11 rounded px-1 py-2.5 text-base hover:bg-tint max-[340px]:text-[15px] md:px-2 lg:px-3"
            >
              {label}
            </Link>
          ))}
        </nav>
        <AccountSlot
          chatTitle={community.chatTitle}
          seminary={seminaryMenu(pages)}
          standIn={<MenuStandIn />}
        />
      </div>
    </header>
  );
}
