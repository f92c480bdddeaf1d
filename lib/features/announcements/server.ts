import 'server-only';
import { under } from '@/lib/firebase/node-query';
import { type Changes, queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { isDue } from '@/lib/platform/jobs/runner';
import { mailings } from '@/lib/platform/mailings/records';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { bannerEntries, bannerFor, showChange } from './banner';
import { announced, announcing } from './jobs';
import { shownOf } from './reading';
import { announcements } from './records';
import type { Announcement, Change, Managed } from './schema';
import { withAnnouncement } from './storing';

const PAGE = 10;

async function managedOf(stored: Announcement): Promise<Managed[]> {
  const [shown, banner, progress] = await Promise.all([
    shownOf(stored),
    bannerFor(stored.to),
    mailings.read(stored.id),
  ]);
  if (!shown) return [];
  const { content, markdown, ...heading } = shown;
  const bannerUntil = banner?.announcement === stored.id ? banner.until : null;
  return [{ ...heading, isPost: stored.post !== null, bannerUntil, progress }];
}

/** Newest first. */
export async function announcementPage(
  actor: Actor,
  after = '~',
): Promise<Paged<Managed>> {
  requireEditor(actor);
  const { name, schema } = announcements;
  const stored = await queryNodes(name, {
    orderBy: 'sortKey',
    startAt: { value: '' },
    endBefore: { value: after },
    last: PAGE + 1,
  });
  const page = stored.reverse().slice(0, PAGE);
  const items = parseChildren(schema, name, page).map(managedOf);
  return {
    items: (await Promise.all(items)).flat(),
    next: stored.length > PAGE ? Object(page.at(-1)?.value).sortKey : null,
  };
}

/** An open screen calls this, so that a site with no scheduler gets through its list. */
export async function pressOn(actor: Actor): Promise<void> {
  requireEditor(actor);
  await Promise.all([announcing, announced].map((job) => job.hurry(1, isDue)));
}

export async function changeAnnouncement(
  actor: Actor,
  id: string,
  { stopped, bannerUntil }: Change,
): Promise<void> {
  requireEditor(actor);
  await withAnnouncement(id, async () => {
    const stored = await announcements.read(id);
    const shown = found(
      await shownOf(stored),
      'There is no such announcement.',
    );
    const act = (changes: Changes, deed: string): Promise<void> | false =>
      Object.keys(changes).length > 0 &&
      writeNodes(changes, logLine(actor, `${deed} “${shown.title}”`));
    if (stopped) await act(await announcing.stop(id), 'stopped the emails of');
    if (bannerUntil === undefined) return;
    if (stored?.post)
      throw new AppError('invalid', 'A post cannot stand as a banner.');
    await act(
      await bannerEntries(shown, bannerUntil),
      bannerUntil ? 'put up a banner for' : 'took down the banner for',
    );
    showChange();
  });
}

/** From the site, the banner and members' notices. An emailed post itself stays. */
export async function removeAnnouncement(
  actor: Actor,
  id: string,
): Promise<void> {
  requireEditor(actor);
  await withAnnouncement(id, async () => {
    const stored = await announcements.read(id);
    if (!stored || stored.removed) return;
    const gone = { content: null, excerpt: null, newsKey: null, removed: true };
    await writeNodes(
      {
        ...under(`${announcements.name}/${id}`, gone),
        ...(await bannerEntries(stored, null)),
        ...(await announcing.stop(id)),
      },
      logLine(actor, `removed the announcement “${stored.title}”`),
    );
    showChange();
  });
  await announced.withdraw(id);
}
