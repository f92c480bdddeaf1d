'use client';

import {
  Disclosure,
  DisclosureButton,
  DisclosurePanel,
  useClose,
} from '@headlessui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { isInstalled } from '@/lib/platform/browser/installing';
import type { Attention } from '@/lib/site/attention/schema';
import { hasRole, mayEdit } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { Logout } from './logout';
import type { MenuContent } from './navigation';
import { Place, type PlaceName, type Unread } from './places';

const ENTRY =
  'flex min-h-11 w-full items-center justify-between gap-2 rounded px-3 text-left leading-tight hover:bg-tint';

const PLACES: PlaceName[] = ['week', 'rooms', 'prayer', 'notices'];

export function MenuEntries({
  about,
  chatTitle,
  hasLibrary,
  seminary,
  unread,
  attention,
}: MenuContent & { unread: Unread; attention?: Attention }): ReactNode {
  const member = useMember();
  const {
    studies = 0,
    faculty = 0,
    inbox = 0,
    reports = 0,
    waiting = 0,
    failing = 0,
    payments = 0,
  } = attention ?? {};
  const close = useClose();

  const entry = (
    href: string,
    label: ReactNode,
    mark?: string | false,
  ): ReactNode => (
    <Link key={href} href={href} className={ENTRY} onClick={() => close()}>
      {label}
      {mark && (
        <span className="rounded-full bg-gold px-2 py-0.5 text-sm text-paper">
          {mark}
        </span>
      )}
    </Link>
  );

  return (
    <>
      {isInstalled() && (
        // The installed app has neither of the browser's buttons.
        <div className="mb-2 flex border-b border-line pb-2">
          <button
            type="button"
            className={ENTRY}
            onClick={() => {
              close();
              history.back();
            }}
          >
            Back
          </button>
          <button
            type="button"
            className={ENTRY}
            onClick={() => location.reload()}
          >
            Reload
          </button>
        </div>
      )}
      {about && entry(about, 'About')}
      {entry(routes.directory, 'Community')}
      {entry(
        routes.chat,
        <span>
          <span lang="el">{chatTitle}</span>{' '}
          <span className="text-base text-muted">(chat)</span>
        </span>,
        Boolean(unread.chat) && 'New',
      )}
      {entry(routes.blogs, 'Blogs')}
      {hasLibrary && entry(routes.library, 'Library')}
      <Disclosure>
        <DisclosureButton className={`group ${ENTRY}`}>
          Seminary <ChevronDown className="group-data-open:rotate-180" />
        </DisclosureButton>
        <DisclosurePanel className="ml-3 border-l border-line pl-1">
          {seminary.map(({ href, label }) => entry(href, label))}
        </DisclosurePanel>
      </Disclosure>
      {entry(routes.contact, 'Contact')}
      <div className="md:hidden">{entry(routes.search, 'Search')}</div>
      <hr className="my-2 border-line" />
      {member.status === 'active' && (
        // Where there is a bottom bar, it holds these.
        <div className="mb-2 flex h-16 border-b border-line pb-2 upright-phone:hidden">
          {PLACES.map((name) => (
            <Place
              key={name}
              name={name}
              unread={unread}
              className={name === 'notices' ? 'hidden phone:flex' : ''}
              onClick={() => close()}
            />
          ))}
        </div>
      )}
      {entry(routes.ownProfile, 'My Profile')}
      {entry(routes.studies, 'My Studies', studies > 0 && 'Your turn')}
      {hasRole(member, 'faculty') &&
        entry(routes.faculty, 'Faculty', faculty > 0 && 'Your turn')}
      {mayEdit(member) &&
        entry(
          routes.admin,
          'Administration',
          inbox + reports + waiting + failing + payments > 0 && 'New',
        )}
      {entry(routes.account, 'Account')}
      <Logout className={ENTRY} />
    </>
  );
}
