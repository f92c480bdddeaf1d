import { routes } from '@/lib/shared/routes';

export interface NavLink {
  label: string;
  href: string;
}

/** The facts that the member's menu needs from `content/`, which stays on the server. */
export interface MenuContent {
  chatTitle: string;
  seminary: readonly NavLink[];
}

export const BAR_LINKS: NavLink[] = [
  { label: 'About', href: routes.about },
  { label: 'Seminary', href: routes.seminary },
  { label: 'Blogs', href: routes.blogs },
  { label: 'Contact', href: routes.contact },
  { label: 'Search', href: routes.search },
];

export const FOOTER_LINKS: NavLink[] = [
  { label: 'Search', href: routes.search },
  { label: 'Glossary', href: routes.glossary },
  { label: 'Clergy', href: routes.clergy },
  { label: 'Verify a certificate', href: routes.verify },
  { label: 'Privacy', href: routes.privacy },
];
