import 'server-only';
import { stringify } from 'csv-stringify/sync';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { emit, writeNodes } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { everyOne } from './listing';
import { followers, formerFollowers } from './records';
import type { Follower } from './schema';

/** In the order of their addresses, of which `q` is the start. */
export async function followerPage(
  actor: Actor,
  { q = '', after }: { q?: string; after?: string },
): Promise<Paged<Follower>> {
  requireAdmin(actor);
  const start = q.trim().toLowerCase();
  const found = await queryNodes(followers.name, {
    orderBy: 'email',
    ...(after
      ? { startAfter: { value: after } }
      : { startAt: { value: start } }),
    endAt: { value: `${start}\uffff` },
    first: LIMITS.listPage + 1,
  });
  const page = found.slice(0, LIMITS.listPage);
  return {
    items: parseChildren(followers.schema, followers.name, page),
    next: found.length > page.length ? Object(page.at(-1)?.value).email : null,
  };
}

export async function removeFollower(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  if (await followers.read(id))
    await writeNodes(
      {
        [`${followers.name}/${id}`]: null,
        [`${formerFollowers.name}/${id}`]: { followed: true },
      },
      logLine(actor, 'removed a follower'),
    );
}

export async function followersCsv(actor: Actor): Promise<string> {
  requireAdmin(actor);
  const rows = (await everyOne(followers))
    .sort((a, b) => (a.email < b.email ? -1 : 1))
    .map(({ email, since, imported }) => [
      email,
      new Date(since).toISOString().slice(0, 10),
      imported ? 'Imported' : 'Confirmed by email',
    ]);
  await emit(logLine(actor, 'exported the list of followers'));
  // Excel needs the byte order mark to read Greek, and would run a cell that looks like a formula.
  return stringify([['Email', 'Since', 'How'], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted: true,
    record_delimiter: 'windows',
  });
}
