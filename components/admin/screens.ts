import type { Role } from '@/lib/platform/identity/schema';
import { routes } from '@/lib/shared/routes';

export interface Screen {
  label: string;
  href: string;
  needs: Role;
}

interface Errand {
  title: string;
  screens: Screen[];
}

export const OVERVIEW: Screen = {
  label: 'Overview',
  href: routes.admin,
  needs: 'editor',
};

/** The screens, by what someone comes to do. */
export const ERRANDS: Errand[] = [
  {
    title: 'Change what the site says',
    screens: [
      { label: 'Pages', href: routes.pages, needs: 'editor' },
      { label: 'Facts', href: routes.facts, needs: 'editor' },
      { label: 'Library', href: routes.manageLibrary, needs: 'admin' },
      { label: 'Import', href: routes.moveIn, needs: 'admin' },
    ],
  },
  {
    title: 'Tell people what is on',
    screens: [
      { label: 'Events', href: routes.manageEvents, needs: 'editor' },
      { label: 'Announcements', href: routes.announcements, needs: 'editor' },
      { label: 'Followers', href: routes.followers, needs: 'admin' },
    ],
  },
  {
    title: 'Look after people',
    screens: [
      { label: 'Inbox', href: routes.inbox, needs: 'admin' },
      { label: 'Members', href: routes.members, needs: 'admin' },
      { label: 'Reports', href: routes.reports, needs: 'admin' },
      { label: 'Rooms', href: routes.manageRooms, needs: 'admin' },
    ],
  },
  {
    title: 'Run the seminary',
    screens: [
      { label: 'Students', href: routes.faculty, needs: 'admin' },
      { label: 'Payments', href: routes.payments, needs: 'admin' },
    ],
  },
  {
    title: 'Keep the registers',
    screens: [
      { label: 'Clergy', href: routes.manageClergy, needs: 'admin' },
      { label: 'Credentials', href: routes.credentials, needs: 'admin' },
    ],
  },
  {
    title: 'See that all is well',
    screens: [
      { label: 'Backups', href: routes.backups, needs: 'admin' },
      { label: 'Email', href: routes.mail, needs: 'admin' },
      { label: 'Log', href: routes.log, needs: 'admin' },
    ],
  },
];

/** The listed screen that an address is, or lies under. */
export const screenAt = (pathname: string): Screen | undefined =>
  pathname === OVERVIEW.href
    ? OVERVIEW
    : ERRANDS.flatMap(({ screens }) => screens).find(({ href }) =>
        `${pathname}/`.startsWith(`${href}/`),
      );
