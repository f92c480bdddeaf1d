import 'server-only';
import { logLine } from '@/lib/platform/audit/server';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireEditor } from '@/lib/platform/identity/server';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { withPicturesKept } from './pictures';
import { openPage } from './reading';
import { pageDrafts } from './records';
import { beginChange } from './saving';
import type { Drafting, DraftMark, DraftRow, Opened, Proposal } from './schema';

/** Stands for who saved a draft that came from the old site, until someone saves it again. */
export const IMPORTER = 'wordpress';

const named = (title: string): string => `the page “${title || 'Untitled'}”`;

const changedSince = (): AppError =>
  new AppError(
    'conflict',
    'This draft was saved somewhere else since you opened it. Nothing has been overwritten.',
  );

async function rowsOf(drafts: DraftRow[]): Promise<DraftRow[]> {
  const people = await readMembers(drafts.map(({ by }) => by));
  return drafts.map(({ id, at, page, title, by }) => ({
    id,
    at,
    page,
    title,
    by:
      by === IMPORTER
        ? 'the WordPress import'
        : (people.get(by)?.displayName ?? 'a former member'),
  }));
}

export async function listDrafts(
  actor: Actor,
  after?: string,
): Promise<Paged<DraftRow>> {
  requireEditor(actor);
  const { items, next } = await pageDrafts.page('newest', { after });
  return { items: await rowsOf(items), next };
}

export async function openForm(
  actor: Actor,
  wanted: { page: string; draft: string },
): Promise<Opened> {
  requireEditor(actor);
  const stored = await pageDrafts.read(wanted.draft);
  const name = stored?.page ?? wanted.page;
  const others = name
    ? (await pageDrafts.page('of', { page: name })).items
    : [];
  const unsigned = ({
    by,
    ...draft
  }: NonNullable<typeof stored>): Opened['draft'] => draft;
  return {
    page: await openPage(await currentContent(), name),
    draft: stored && unsigned(stored),
    otherDrafts: await rowsOf(others.filter(({ id }) => id !== wanted.draft)),
  };
}

/** The caller checks who may, and holds the draft's lock. */
export async function storeDraft(
  id: string,
  by: string,
  draft: Proposal,
  ...sequels: Sequel[]
): Promise<DraftMark> {
  const at = Math.max(Date.now(), ((await pageDrafts.read(id))?.at ?? 0) + 1);
  await pageDrafts.merge(
    id,
    { ...draft, by, at, sortKey: sortKeyOf(at, id) },
    ...sequels,
  );
  return { id, at };
}

export async function saveDraft(
  actor: Actor,
  id: string,
  { replaces, ...sent }: Drafting,
): Promise<DraftMark> {
  await beginChange(actor);
  const draft: Proposal = { ...sent, body: await withPicturesKept(sent.body) };
  return pageDrafts.locked(id, async () => {
    const stored = await pageDrafts.read(id);
    const fields = Object.keys(draft) as (keyof Proposal)[];
    if (stored && fields.every((field) => stored[field] === draft[field]))
      return { id, at: stored.at };
    if (stored && stored.at !== replaces) throw changedSince();
    const line = logLine(actor, `saved a draft of ${named(draft.title)}`);
    return storeDraft(id, actor.uid, draft, line);
  });
}

/** After it has been published. What someone has saved in it since is kept. */
export function dropDraft({ id, at }: DraftMark): Promise<void> {
  return pageDrafts.locked(id, async () => {
    if ((await pageDrafts.read(id))?.at === at) await pageDrafts.delete(id);
  });
}

export function discardDraft(
  actor: Actor,
  { id, at }: DraftMark,
): Promise<void> {
  requireEditor(actor);
  return pageDrafts.locked(id, async () => {
    const stored = await pageDrafts.read(id);
    if (!stored) return;
    if (stored.at !== at) throw changedSince();
    await pageDrafts.delete(
      id,
      logLine(actor, `discarded a draft of ${named(stored.title)}`),
    );
  });
}
