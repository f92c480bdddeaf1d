import 'server-only';
import { type Content, SHIPPED } from '@/lib/platform/content/content';
import { editedIn } from '@/lib/platform/content/edits';
import { MENUS, shownIn } from '@/lib/platform/content/navigation';
import { pageFile } from '@/lib/platform/content/original';
import { hasProse, type InfoPage } from '@/lib/platform/content/pages';
import { currentContent } from '@/lib/platform/content/read';
import type { EditKey } from '@/lib/platform/content/revision';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { bodyOf } from '@/lib/platform/prose/page/file';
import { found } from '@/lib/shared/errors';
import { readVersion } from '@/lib/features/history/server';
import { everyPage, isFixed, pageNamed } from './address';
import type {
  DeletedRow,
  OpenPage,
  PageList,
  PageRow,
  Published,
} from './schema';

export const NO_PAGE = 'There is no such page. It may have been deleted.';

const DELETIONS_LISTED = 25;

export const keyOf = (name: string): EditKey => `pages/${name}`;

/** Its edited words, or else those of its file. */
export async function bodyIn({
  body,
  file,
}: Pick<InfoPage, 'body' | 'file'>): Promise<string> {
  return body ?? (file ? bodyOf(await pageFile(file)) : '');
}

export async function publishedIn(
  content: Content,
  name: string,
): Promise<Published | null> {
  const page = pageNamed(content, name);
  const { version } = await editedIn(content, keyOf(name));
  if (!page || !version) return null;
  const { title, description } = page;
  return { title, description, body: await bodyIn(page), version };
}

export async function readPage(actor: Actor, name: string): Promise<Published> {
  requireEditor(actor);
  return found(await publishedIn(await currentContent(), name), NO_PAGE);
}

async function rowOf(content: Content, page: InfoPage): Promise<PageRow> {
  const { name, title, path, formerPaths, label, inMenu, hidden } = page;
  const { originalChanged } = await editedIn(content, keyOf(name));
  return {
    name,
    title,
    path,
    formerPaths,
    label,
    inMenu,
    hidden,
    awaitsFacts: !hidden && content.hiddenPages.includes(page),
    originalChanged,
  };
}

export async function openPage(
  content: Content,
  name: string,
): Promise<OpenPage | null> {
  const page = pageNamed(content, name);
  const published = await publishedIn(content, name);
  if (!page || !published) return null;
  return {
    ...(await rowOf(content, page)),
    ...published,
    fixed: isFixed(page),
    hasProse: hasProse(page),
    hasOriginal: Boolean(pageNamed(SHIPPED, name)),
    inAMenu: MENUS.some((menu) =>
      shownIn(content, menu).some(({ href }) => href === page.path),
    ),
  };
}

function lastDeleted(actor: Actor, { edits }: Content): Promise<DeletedRow[]> {
  return Promise.all(
    [...edits.values()]
      .filter(
        ({ key, action }) => action === 'deleted' && key.startsWith('pages/'),
      )
      .sort((one, other) => other.at - one.at)
      .slice(0, DELETIONS_LISTED)
      .map(async ({ key, id }) => {
        const name = key.slice('pages/'.length);
        const { value } = await readVersion(actor, keyOf(name), id);
        return {
          name,
          title: String(Object(value).title ?? name),
          deletion: id,
        };
      }),
  );
}

export async function listPages(actor: Actor): Promise<PageList> {
  requireEditor(actor);
  const content = await currentContent();
  const pages = everyPage(content);
  return {
    pages: await Promise.all(pages.map((page) => rowOf(content, page))),
    deleted: await lastDeleted(actor, content),
  };
}
