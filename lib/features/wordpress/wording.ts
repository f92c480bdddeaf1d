import type { Standing } from './schema';

/** Why a post that was imported before is left as it is. */
export const LEFT: Partial<Record<string, string>> = {
  deleted: 'it was imported before, and has since been deleted here',
  different:
    'it has changed in WordPress since it was imported, and this site’s copy is kept',
  edited:
    'it has been edited here since it was imported, so no pictures are added to it',
} satisfies Partial<Record<Standing, string>>;
