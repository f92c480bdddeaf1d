import { z } from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { sitePath, text } from './check';
import { followed, type InfoPage } from './pages';

export const MENU_NAMES = {
  bar: 'The bar',
  seminary: 'The seminary’s navigation',
  footer: 'The footer',
};

export type MenuName = keyof typeof MENU_NAMES;

export const MENUS = Object.keys(MENU_NAMES) as MenuName[];

export const mostLinksIn = (menu: MenuName): number =>
  menu === 'bar' ? LIMITS.barLinks : LIMITS.menuLinks;

const link = z.strictObject({
  label: text.max(
    LIMITS.menuLabel,
    `Use at most ${LIMITS.menuLabel} characters`,
  ),
  href: sitePath.max(LIMITS.link),
  /** False keeps a seminary page out of the members' menu. */
  inMenu: z.boolean().optional(),
});

const linksOf = (menu: MenuName): z.ZodArray<typeof link> =>
  z.array(link).max(mostLinksIn(menu), `List at most ${mostLinksIn(menu)}`);

export const navigationSchema = z.strictObject({
  bar: linksOf('bar'),
  seminary: linksOf('seminary').optional(),
  footer: linksOf('footer'),
});

export type MenuLink = z.output<typeof link>;
export type Navigation = z.output<typeof navigationSchema>;

/** Every menu as it was arranged, at its pages' present addresses. Until it is arranged, the seminary's follows the pages' labels. */
export function arranged(
  navigation: Navigation,
  pages: Pick<InfoPage, 'path' | 'formerPaths' | 'label' | 'inMenu'>[],
): Record<MenuName, MenuLink[]> {
  const labelled = pages.flatMap(({ label, path, inMenu }) =>
    label ? { label, href: path, inMenu } : [],
  );
  const present = (links: MenuLink[]): MenuLink[] =>
    links
      .map((each) => ({ ...each, href: followed(pages, each.href) }))
      .filter(
        ({ href }, at, all) => all.findIndex((one) => one.href === href) === at,
      );
  return {
    bar: present(navigation.bar),
    seminary: present(navigation.seminary ?? labelled),
    footer: present(navigation.footer),
  };
}

/** The links of a menu that lead to a page which can be read. */
export function shownIn(
  { navigation, pages }: { navigation: Navigation; pages: InfoPage[] },
  menu: MenuName,
): MenuLink[] {
  return arranged(navigation, pages)[menu].filter(({ href }) =>
    pages.some(({ path }) => path === href),
  );
}

/** For the history of edits. */
export function navigationInWords(value: unknown): string {
  const navigation = navigationSchema.safeParse(value).data;
  return MENUS.map((menu) => {
    const lines = navigation?.[menu]?.map(
      ({ label, href, inMenu }) =>
        `${label} (${href})${inMenu === false ? ', not in the members’ menu' : ''}`,
    );
    return [`${MENU_NAMES[menu]}:`, ...(lines ?? ['As it came'])].join('\n');
  }).join('\n\n');
}
