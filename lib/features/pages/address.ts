import type { Content } from '@/lib/platform/content/content';
import { hasProse, type InfoPage } from '@/lib/platform/content/pages';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';

const SHAPE = /^(\/seminary)?\/[a-z0-9]+(-[a-z0-9]+)*$/;

/** What routes, rewrites and Next itself answer at, beyond `routes`. A test holds it to `app/` and `public/`. */
const UNLINKED =
  `404 500 announcements api apple-icon feed icon index lists media moved no-such-page posts share topics users
  seminary/degreeprograms seminary/certificateprograms`.split(/\s+/);

/** Code links to these too, but they are pages like any other. */
const ORDINARY: string[] = [routes.about, routes.glossary, routes.privacy];

const NEEDED = new Set([
  ...UNLINKED.map((address) => `/${address}`),
  ...Object.values(routes).flatMap((route) =>
    typeof route === 'string' && !ORDINARY.includes(route)
      ? route.toLowerCase()
      : [],
  ),
]);

export const isNeeded = (path: string): boolean =>
  NEEDED.has(path.toLowerCase());

/** The site depends on it, so it can be neither moved, hidden nor deleted. */
export const isFixed = (page: InfoPage): boolean =>
  !hasProse(page) || (page.file !== undefined && isNeeded(page.path));

export const everyPage = ({ pages, hiddenPages }: Content): InfoPage[] => [
  ...pages,
  ...hiddenPages,
];

export const pageNamed = (
  content: Content,
  name: string,
): InfoPage | undefined =>
  everyPage(content).find((page) => page.name === name);

export const lastPartOf = (path: string): string =>
  path.slice(path.lastIndexOf('/') + 1);

/** The last part of the address that a title suggests. */
export function addressFor(title: string): string {
  const words = title
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .match(/[a-z0-9]+/g);
  // Room is left for /seminary/ before it, and a number after.
  return (words ?? [])
    .join('-')
    .slice(0, LIMITS.pageAddress - 20)
    .replace(/-$/, '');
}

/** Why the page of this name cannot have this address, if it cannot. */
export function addressFault(
  content: Content,
  name: string,
  path: string,
): string | undefined {
  if (path.endsWith('/')) return 'Give the page an address, such as retreats.';
  if (isNeeded(path))
    return `The site needs the address ${path} for itself. Choose another.`;
  if (!SHAPE.test(path))
    return 'An address has only small letters, digits and hyphens, as in /quiet-days or /seminary/quiet-days.';
  const other = everyPage(content).find(
    (page) =>
      page.name !== name && [page.path, ...page.formerPaths].includes(path),
  );
  if (!other) return undefined;
  return other.path === path
    ? `The ${other.hidden ? 'hidden ' : ''}page “${other.title}” has the address ${path}. Choose another.`
    : `${path} is an old address of the page “${other.title}”, and still leads there. Choose another.`;
}
