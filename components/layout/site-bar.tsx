import type { ReactNode } from 'react';
import { Logo } from '@/components/facts/logo';
import { Link } from '@/components/ui/link';
import { shownIn } from '@/lib/platform/content/navigation';
import { readContent } from '@/lib/platform/content/read';
import { glanceAtShelf } from '@/lib/platform/library/shelf';
import { routes } from '@/lib/shared/routes';
import { AccountSlot } from './account-slot';
import { MenuStandIn } from './menu-stand-in';

export async function SiteBar(): Promise<ReactNode> {
  const content = await readContent();
  const { community, pages } = content;
  const about = pages.find(({ name }) => name === 'about')?.path;
  // A member's phone does not repeat what stands at the top of their menu.
  const inMenu = [
    about,
    routes.seminary,
    routes.blogs,
    routes.contact,
    routes.search,
  ];
  return (
    <header className="border-t-4 border-b border-t-accent border-b-line bg-surface print:hidden">
      <a
        href="#main"
        className="absolute -top-20 left-2 z-30 card px-4 py-2 focus:top-2"
      >
        Skip to the page
      </a>
      <div className="mx-auto grid max-w-6xl grid-cols-[1fr_auto] items-center gap-x-3 px-4 sm:px-6 lg:grid-cols-[auto_1fr_auto]">
        <Link
          href={routes.home}
          className="flex min-h-16 items-center gap-2 justify-self-start leading-tight font-semibold wrap-anywhere text-accent sm:text-xl lg:max-w-sm"
        >
          <Logo logo={community.logo} />
          {/* The chat counts on the bar's height. */}
          <span className="[:root:has([data-fills-screen])_&]:line-clamp-2">
            {community.name}
          </span>
        </Link>
        <nav
          aria-label="Main"
          className="col-span-2 row-start-2 -mx-2 flex flex-wrap justify-center border-t border-line sm:justify-around lg:col-auto lg:row-start-auto lg:mx-0 lg:justify-end lg:border-0 member:max-sm:justify-around max-lg:[:root:has([data-fills-screen])_&]:hidden"
        >
          {shownIn(content, 'bar').map(({ label, href }) => (
            <Link
              key={href}
              href={href}
              className={
                inMenu.includes(href)
                  ? 'bar-link member:max-md:hidden'
                  : 'bar-link'
              }
            >
              {label}
            </Link>
          ))}
        </nav>
        <AccountSlot
          about={about}
          hasLibrary={(await glanceAtShelf()).forMembers}
          chatTitle={community.chatTitle}
          seminary={shownIn(content, 'seminary').filter(
            (link) => link.inMenu !== false,
          )}
          pageNames={Object.fromEntries(
            pages.map(({ path, name }) => [path, name]),
          )}
          standIn={<MenuStandIn />}
        />
      </div>
    </header>
  );
}
