import 'server-only';
import type { Changes } from '@/lib/firebase/nodes';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { addressKey } from '@/lib/platform/mail/retired';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { clip } from '@/lib/shared/text/fold';
import { readList, type Row } from './csv';
import { everyOne } from './listing';
import { followers, formerFollowers } from './records';
import { type ImportReport, MOST_FOLLOWERS } from './schema';

const EXAMPLES = 20;
const WEIGHTS = { subscribed: 0, unasked: 1, gone: 2 };

/** Where an address is listed twice, a no outweighs a yes. */
function standingsOf(rows: Row[]): Map<string, Row['standing']> {
  return new Map(
    rows
      .toSorted((a, b) => WEIGHTS[a.standing] - WEIGHTS[b.standing])
      .flatMap(({ email, standing }) => (email ? [[email, standing]] : [])),
  );
}

/** All or nothing. Nobody is emailed. */
export async function importFollowers(
  actor: Actor,
  bytes: Buffer,
  name: string,
): Promise<ImportReport> {
  requireAdmin(actor);
  const rows = readList(bytes, name);
  const standings = standingsOf(rows);
  const unreadable = rows.filter(({ email }) => !email);
  const present = new Map(
    (await everyOne(followers)).map((each) => [each.id, each]),
  );
  const former = new Set((await everyOne(formerFollowers)).map(({ id }) => id));

  const counts = { added: 0, already: 0, left: 0, declined: 0, removed: 0 };
  const changes: Changes = {};
  for (const [email, standing] of standings) {
    const key = addressKey(email);
    const path = `${followers.name}/${key}`;
    const follower = present.get(key);
    // What someone has confirmed here outweighs another service's list.
    if (follower && (standing !== 'gone' || !follower.imported))
      counts.already++;
    else if (standing !== 'subscribed') {
      counts.declined++;
      if (follower) counts.removed++;
      if (standing === 'gone' && !former.has(key)) {
        changes[path] = null;
        changes[`${formerFollowers.name}/${key}`] = { followed: true };
      }
    } else if (former.has(key)) counts.left++;
    else {
      counts.added++;
      changes[path] = { email, since: Date.now(), imported: true };
    }
  }
  if (counts.added > 0 && present.size + counts.added > MOST_FOLLOWERS)
    throw new AppError(
      'invalid',
      `An import can bring the list to at most ${MOST_FOLLOWERS.toLocaleString('en-US')} followers. Nobody was added.`,
    );
  if (Object.keys(changes).length > 0)
    await writeNodes(
      changes,
      logLine(
        actor,
        `imported a list of followers, adding ${counts.added}, and affirmed that they had agreed`,
      ),
    );
  return {
    ...counts,
    repeated: rows.length - unreadable.length - standings.size,
    unreadable: unreadable.length,
    examples: unreadable
      .slice(0, EXAMPLES)
      .map(({ line, text }) => ({ line, text: clip(text, 80) })),
  };
}
