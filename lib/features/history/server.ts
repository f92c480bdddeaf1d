import 'server-only';
import { editedIn } from '@/lib/platform/content/edits';
import { originalOf } from '@/lib/platform/content/original';
import type { InfoPage } from '@/lib/platform/content/pages';
import { currentContent } from '@/lib/platform/content/read';
import { contentRevisions } from '@/lib/platform/content/records';
import type { EditKey, Revision } from '@/lib/platform/content/revision';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireEditor } from '@/lib/platform/identity/server';
import { bodyOf } from '@/lib/platform/prose/page/file';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { type HistoryLine, ORIGINAL, PRESENT, type Version } from './schema';

const NO_VERSION = 'There is no such version.';

export function editKeyOf(kind: string, name: string): EditKey {
  if (kind === 'facts' || kind === 'pages') return `${kind}/${name}`;
  throw new AppError('not-found', 'Only pages and facts have a history.');
}

export async function readHistory(
  actor: Actor,
  key: EditKey,
  after?: string,
): Promise<Paged<HistoryLine>> {
  requireEditor(actor);
  const [{ items, next }, { edits }] = await Promise.all([
    contentRevisions.page('of', { key, after }),
    currentContent(),
  ]);
  const people = await readMembers(items.map(({ by }) => by));
  return {
    items: items.map(({ id, action, at, by }) => ({
      id,
      action,
      at,
      by: people.get(by)?.displayName ?? 'A former member',
      present: id === edits.get(key)?.id,
    })),
    next,
  };
}

/** A page whose words were never edited is stored without them, and has those of its file. */
async function whole(key: EditKey, value: unknown): Promise<unknown> {
  const { file, body } = Object(value) as Partial<InfoPage>;
  if (!file) return value ?? null;
  const { body: filed = '' } = Object(
    await originalOf(key),
  ) as Partial<InfoPage>;
  return { ...Object(value), body: bodyOf(body ?? filed) };
}

async function valueOf(key: EditKey, revision?: Revision): Promise<unknown> {
  if (!revision || revision.action === 'original')
    return whole(key, await originalOf(key));
  try {
    return whole(key, JSON.parse(revision.json));
  } catch {
    // A deletion holds nothing, and a damaged record may hold anything.
    return null;
  }
}

export async function readVersion(
  actor: Actor,
  key: EditKey,
  id: string,
): Promise<Version> {
  requireEditor(actor);
  const now = await whole(
    key,
    (await editedIn(await currentContent(), key)).value,
  );
  if (id === PRESENT)
    return { value: found(now, NO_VERSION), before: null, now };
  if (id === ORIGINAL)
    return { value: found(await valueOf(key), NO_VERSION), before: null, now };

  const revision = await contentRevisions.read(id);
  if (revision?.key !== key) throw new AppError('not-found', NO_VERSION);
  const { items } = await contentRevisions.page('of', {
    key,
    after: sortKeyOf(revision.at, id),
    limit: 1,
  });
  const before = await valueOf(key, items[0]);
  const value =
    revision.action === 'deleted' ? before : await valueOf(key, revision);
  return { value, before, now };
}
