import 'server-only';
import { isNeeded, pageNamed } from '@/lib/features/pages/address';
import { bodyIn, NO_PAGE } from '@/lib/features/pages/reading';
import type { Dependents } from '@/lib/features/pages/schema';
import { movedTo } from '@/lib/features/wordpress/server/addresses';
import { absolute } from '@/lib/platform/config/server';
import type { Content } from '@/lib/platform/content/content';
import { MENU_NAMES, MENUS, shownIn } from '@/lib/platform/content/navigation';
import { followed } from '@/lib/platform/content/pages';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { linksIn } from '@/lib/platform/prose/page/links';
import { found } from '@/lib/shared/errors';
import { shareTitle } from '@/lib/site/seo/share-title';

/** Each may cost a read. */
const MOST_LOOKED_UP = 50;

/** Under these, each address is a record's, which can be looked for. */
const RECORD = /^\/(posts|topics|users|parishes|seminary\/events)\/[^/]+$/;

/** Where the site's own screens link to a page, by its name. */
const BUILT_IN: Partial<Record<string, string>> = {
  about: 'The home page’s cards, and the members’ menu',
  glossary: 'The terms that Search finds',
  privacy: 'The Login box, and each member’s Account page',
};

/** The addresses on this site that a body links to, each once. */
function pathsIn(body: string): string[] {
  const home = absolute('/');
  const paths = linksIn(body)
    .filter((link) => !link.startsWith('#') && URL.canParse(link, home))
    .map((link) => new URL(link, home))
    .filter(({ origin }) => origin === new URL(home).origin)
    .map(({ pathname }) => pathname.replace(/(.)\/$/, '$1'));
  return [...new Set(paths)];
}

async function leadsSomewhere(
  { pages }: Content,
  link: string,
): Promise<boolean> {
  const path = followed(pages, link);
  if (pages.some((page) => page.path === path)) return true;
  if (RECORD.test(path)) return (await shareTitle(path)) !== undefined;
  const [section = ''] = /^(\/seminary)?\/[^/]+/.exec(path) ?? [];
  if (section !== '/moved' && isNeeded(section)) return true;
  return Boolean(await movedTo(path.slice(1)));
}

/** The links in a body that would answer 404, once it is published at `own`. */
export async function deadLinksIn(
  content: Content,
  body: string,
  own: string,
): Promise<string[]> {
  const paths = pathsIn(body)
    .filter(
      (path) =>
        path !== own && !content.pages.some((page) => page.path === path),
    )
    .slice(0, MOST_LOOKED_UP);
  const alive = await Promise.all(
    paths.map((path) => leadsSomewhere(content, path)),
  );
  return paths.filter((_, at) => !alive[at]);
}

/** What would break if the page were hidden or deleted. */
export async function dependentsOf(
  actor: Actor,
  name: string,
): Promise<Dependents> {
  requireEditor(actor);
  const content = await currentContent();
  const { path, formerPaths } = found(pageNamed(content, name), NO_PAGE);
  const addresses = [path, ...formerPaths];
  const links = MENUS.filter((menu) =>
    shownIn(content, menu).some(({ href }) => href === path),
  ).map((menu) => `${MENU_NAMES[menu]}, which will leave it out`);
  for (const page of content.pages) {
    const body = page.name === name ? '' : await bodyIn(page);
    // Parsing is the slow part, and most pages never mention it.
    if (!addresses.some((address) => body.includes(address))) continue;
    if (pathsIn(body).some((link) => addresses.includes(link)))
      links.push(`The page “${page.title}”`);
  }
  return {
    links: [links, BUILT_IN[name] ?? []].flat(),
    programs: content.programs
      .filter((program) => program.path === path && !program.retired)
      .map((program) => program.name),
  };
}
