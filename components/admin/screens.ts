import type { Role } from '@/lib/platform/identity/schema';
import { routes } from '@/lib/shared/routes';

interface Screen {
  label: string;
  href: string;
  needs: Role;
  /** On a phone it waits behind More. */
  rare?: true;
}

export const SCREENS: Screen[] = [
  { label: 'Overview', href: routes.admin, needs: 'editor' },
  { label: 'Pages', href: routes.pages, needs: 'editor' },
  { label: 'Facts', href: routes.facts, needs: 'editor' },
  { label: 'Events', href: routes.manageEvents, needs: 'editor' },
  { label: 'Announcements', href: routes.announcements, needs: 'editor' },
  { label: 'Inbox', href: routes.inbox, needs: 'admin' },
  { label: 'Members', href: routes.members, needs: 'admin' },
  { label: 'Reports', href: routes.reports, needs: 'admin', rare: true },
  {
    label: 'Credentials',
    href: routes.credentials,
    needs: 'admin',
    rare: true,
  },
  { label: 'Clergy', href: routes.manageClergy, needs: 'admin', rare: true },
  { label: 'Payments', href: routes.payments, needs: 'admin', rare: true },
  { label: 'Library', href: routes.manageLibrary, needs: 'admin', rare: true },
  { label: 'Rooms', href: routes.manageRooms, needs: 'admin', rare: true },
  { label: 'Followers', href: routes.followers, needs: 'admin', rare: true },
  { label: 'Email', href: routes.mail, needs: 'admin', rare: true },
  { label: 'Backups', href: routes.backups, needs: 'admin', rare: true },
  { label: 'Import', href: routes.moveIn, needs: 'admin', rare: true },
  { label: 'Log', href: routes.log, needs: 'admin', rare: true },
];

/** The listed screen that an address is, or lies under. */
export const screenAt = (pathname: string): Screen | undefined =>
  SCREENS.find(
    ({ href }) =>
      pathname === href ||
      (href !== routes.admin && pathname.startsWith(`${href}/`)),
  );
