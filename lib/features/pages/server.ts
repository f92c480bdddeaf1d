import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import { ORIGINAL } from '@/lib/features/history/schema';
import { readVersion } from '@/lib/features/history/server';
import { SHIPPED } from '@/lib/platform/content/content';
import {
  editedPageSchema,
  hasProse,
  type InfoPage,
} from '@/lib/platform/content/pages';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError, found } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { addressFault, pageNamed } from './address';
import { refuse, requireAddress } from './checks';
import { dropDraft } from './drafts';
import { bodyIn, keyOf, NO_PAGE, readPage } from './reading';
import { beginChange, movedTo, savePage, storedBody } from './saving';
import type { Publication, Published, Settings } from './schema';

const today = (): string => new Date().toISOString().slice(0, 10);

/** The version is this save's own, though another may have followed it already. */
async function answer(page: InfoPage, version: string): Promise<Published> {
  const { title, description } = page;
  return { title, description, body: await bodyIn(page), version };
}

export async function publishPage(
  actor: Actor,
  name: string,
  { title, description, body, basedOn, path, draft }: Publication,
): Promise<Published> {
  const content = await beginChange(actor);
  const now = pageNamed(content, name);
  if (!now && basedOn !== null)
    throw new AppError('conflict', `${NO_PAGE} Nothing has been published.`);
  const address = path ?? now?.path ?? `/${name}`;
  if (address !== now?.path) requireAddress(content, name, address);
  if (!now && !(/^[a-z0-9-]+$/.test(name) && name.length <= LIMITS.pageAddress))
    refuse(
      'name',
      `A page’s name has only small letters, digits and hyphens, and at most ${LIMITS.pageAddress} of them.`,
    );
  if (now && basedOn === null && !hasProse(now))
    throw new AppError(
      'conflict',
      `The site has a page of its own at ${now.path}.`,
    );

  const stored = await storedBody(content, now, body);
  const words = { title, description, body: stored, updated: today() };
  const page: InfoPage = now
    ? movedTo({ ...now, ...words }, address)
    : {
        ...words,
        name,
        path: address,
        inMenu: true,
        hidden: false,
        formerPaths: [],
      };
  const deed = `${now ? 'edited' : 'added'} the page “${title}”`;
  const version = await savePage(actor, page, { name, basedOn, deed });
  if (draft) await dropDraft(draft);
  return answer(page, version);
}

/** Moves it, hides it or shows it. */
export async function changePage(
  actor: Actor,
  name: string,
  { basedOn, ...settings }: Settings,
): Promise<Published> {
  const content = await beginChange(actor);
  const now = found(pageNamed(content, name), NO_PAGE);
  const { path = now.path, hidden = now.hidden } = settings;
  const deeds = [];
  if (path !== now.path) {
    requireAddress(content, name, path);
    deeds.push(`moved the page “${now.title}” from ${now.path} to ${path}`);
  }
  if (hidden !== now.hidden)
    deeds.push(`${hidden ? 'hid' : 'stopped hiding'} the page “${now.title}”`);
  if (deeds.length === 0) return readPage(actor, name);
  const page = movedTo({ ...now, hidden }, path);
  const deed = deeds.join(', and ');
  return answer(page, await savePage(actor, page, { name, basedOn, deed }));
}

export async function deletePage(
  actor: Actor,
  name: string,
  basedOn: string | null,
): Promise<void> {
  const content = await beginChange(actor);
  // The answer to a first try may have been lost.
  if (content.edits.get(keyOf(name))?.action === 'deleted') return;
  const { title } = found(pageNamed(content, name), NO_PAGE);
  await savePage(actor, 'deleted', {
    name,
    basedOn,
    deed: `deleted the page “${title}”`,
  });
}

/** Makes an earlier version the newest. Every address that the page has had since goes on leading to it. */
export async function restorePage(
  actor: Actor,
  name: string,
  { revision, basedOn }: { revision: string; basedOn: string | null },
): Promise<Published> {
  const content = await beginChange(actor);
  const { value } = await readVersion(actor, keyOf(name), revision);
  const old = found(
    editedPageSchema.safeParse(value).data,
    'That version can no longer be read.',
  );
  const now = pageNamed(content, name);
  const held = now ? [...now.formerPaths, now.path] : [];
  const page = movedTo(
    {
      ...old,
      name,
      // Going back to earlier words publishes nothing.
      hidden: old.hidden || Boolean(now?.hidden),
      formerPaths: [...old.formerPaths, ...held].filter(
        (path) => held.includes(path) || !addressFault(content, name, path),
      ),
      body: await storedBody(content, { ...old, name }, old.body ?? ''),
    },
    old.path,
  );
  const original = pageNamed(SHIPPED, name);
  const isOriginal = isDeepStrictEqual(page, { ...original, body: undefined });
  const which = !now
    ? ''
    : revision === ORIGINAL
      ? 'the original of '
      : 'a version of ';
  const deed = `restored ${which}the page “${old.title}”`;
  const next = isOriginal ? 'original' : page;
  return answer(page, await savePage(actor, next, { name, basedOn, deed }));
}
