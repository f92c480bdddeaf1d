import 'server-only';
import { randomUUID } from 'node:crypto';
import { logLine } from '@/lib/platform/audit/server';
import { type Content, SHIPPED } from '@/lib/platform/content/content';
import { saveEdit } from '@/lib/platform/content/edits';
import {
  editedPageSchema,
  hasProse,
  type InfoPage,
} from '@/lib/platform/content/pages';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { currentContent } from '@/lib/platform/content/read';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { pageNamed } from './address';
import { refuse, requireSoundBody, requireWhole } from './checks';
import { requirePictures, withPicturesKept } from './pictures';
import { bodyIn, keyOf } from './reading';
import { pageSaves } from './records';

// What every change to a page goes through.

/** Checks who may, and counts the change against their allowance. */
export async function beginChange(actor: Actor): Promise<Content> {
  requireEditor(actor);
  await pageSaves.require(actor.uid, randomUUID());
  return currentContent();
}

/** Whether these words are the file's own, which need no checking and go on following it. */
async function isFilesOwn(
  page: Pick<InfoPage, 'file'> | undefined,
  body: string,
): Promise<boolean> {
  const file = page?.file;
  const shipped = [...SHIPPED.pages, ...SHIPPED.hiddenPages];
  return (
    file !== undefined &&
    shipped.some((each) => each.file === file) &&
    body.trim() === (await bodyIn({ file })).trim()
  );
}

/** Refuses words that this page cannot have. False if there are none to store. */
export async function checkWords(
  content: Content,
  page: InfoPage | undefined,
  body: string,
): Promise<boolean> {
  if (page && !hasProse(page)) {
    if (body.trim())
      refuse(
        'body',
        'The site fills this page itself, so only its title and description can be changed.',
      );
    return false;
  }
  if (await isFilesOwn(page, body)) return false;
  requireSoundBody(body, content);
  await requirePictures(body);
  return true;
}

/** What to store as the page's `body`. */
export async function storedBody(
  content: Content,
  page: InfoPage | undefined,
  body: string,
): Promise<string | undefined> {
  if (!(await checkWords(content, page, body))) return undefined;
  return withPicturesKept(body);
}

/** The page at another address. Each that it has had leads straight to that one. */
export function movedTo(page: InfoPage, path: string): InfoPage {
  const held = new Set([...page.formerPaths, page.path]);
  held.delete(path);
  return { ...page, path, formerPaths: [...held] };
}

interface Saving {
  name: string;
  basedOn: string | null;
  /** For the log. */
  deed: string;
}

/** Answers with the new version, which is empty after a deletion. */
export async function savePage(
  actor: Actor,
  next: InfoPage | 'original' | 'deleted',
  { name, basedOn, deed }: Saving,
): Promise<string> {
  // Its words could send gifts elsewhere.
  if (pageNamed(SHIPPED, name)?.path === routes.give && actor.role !== 'admin')
    throw new AppError(
      'forbidden',
      'Only an administrator can change the page about giving.',
    );
  const storable = ({ name, ...page }: InfoPage): unknown =>
    editedPageSchema.parse(page);
  const { version } = await saveEdit(
    {
      key: keyOf(name),
      basedOn,
      by: actor.uid,
      ...(typeof next === 'string'
        ? { action: next }
        : { action: 'saved', value: storable(next) }),
      check: (after, before) => requireWhole(name, after, before),
    },
    logLine(actor, deed),
  );
  return version ?? '';
}
