import {
  MENU_NAMES,
  MENUS,
  mostLinksIn,
} from '@/lib/platform/content/navigation';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import type { FactForm, ListField } from '../field';

export const navigation: FactForm = {
  kind: 'group',
  label: 'Menus',
  hint: 'The links of the bar, the seminary’s navigation and the footer.',
  screen: routes.menus,
  fields: Object.fromEntries(
    MENUS.map((menu): [string, ListField] => [
      menu,
      {
        kind: 'list',
        label: MENU_NAMES[menu],
        noun: 'link',
        title: 'label',
        most: mostLinksIn(menu),
        fields: {
          label: { kind: 'line', label: 'Words', limit: LIMITS.menuLabel },
          href: { kind: 'page', label: 'Page' },
          inMenu: { kind: 'flag', label: 'In the members’ menu' },
        },
      },
    ]),
  ),
};
