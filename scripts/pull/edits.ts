import { existsSync } from 'node:fs';
import type { Content } from '../../lib/platform/content/content';
import { holdsEdit } from '../../lib/platform/content/holds';
import { markOf, originalOf } from '../../lib/platform/content/original';
import { contentRevisions } from '../../lib/platform/content/records';
import type { EditKey, Revision } from '../../lib/platform/content/revision';

export interface Unpulled {
  key: EditKey;
  /** Undefined for a page that was deleted. */
  value: unknown;
}

interface Sorted {
  ready: Unpulled[];
  /** Their files hold a change that the owner made by hand. */
  clashing: Unpulled[];
  /** Put back to the original since they were pulled. The site does not say what that was. */
  undone: EditKey[];
}

function holds(original: unknown, { key, action, json }: Revision): boolean {
  if (action === 'deleted') return original === undefined;
  try {
    return holdsEdit(key as EditKey, original, JSON.parse(json));
  } catch {
    // It went back to the original, and so holds no value.
    return false;
  }
}

/** An edit of a page's title or address alone does not vouch for the words in its file. */
const holdsWhole = (original: unknown, revision: Revision): boolean =>
  holds(original, revision) &&
  (!('body' in Object(original)) || 'body' in JSON.parse(revision.json));

/** Then an earlier pull wrote the file, and History still has all that is in it. */
async function holdsEarlierEdit(
  key: EditKey,
  original: unknown,
): Promise<boolean> {
  let after: string | undefined;
  do {
    const { items, next } = await contentRevisions.page('of', { key, after });
    if (items.some((revision) => holdsWhole(original, revision))) return true;
    after = next ?? undefined;
  } while (after);
  return false;
}

const isUnlisted = (key: EditKey, original: unknown): boolean =>
  original === undefined && existsSync(`content/${key}.mdx`);

/** The edits that `content/` does not hold yet. */
export async function unpulledEdits({
  edits,
  unreadable,
}: Content): Promise<Sorted> {
  const sorted: Sorted = { ready: [], clashing: [], undone: [] };
  for (const head of edits.values()) {
    const key = head.key as EditKey;
    const original = await originalOf(key);
    if (unreadable.includes(key) || holds(original, head)) continue;
    const unchanged = head.over === markOf(original);
    const pulled = !unchanged && (await holdsEarlierEdit(key, original));
    if (head.action === 'original') {
      if (pulled) sorted.undone.push(key);
      continue;
    }
    const isSafe = (unchanged || pulled) && !isUnlisted(key, original);
    sorted[isSafe ? 'ready' : 'clashing'].push({
      key,
      value: head.action === 'saved' ? JSON.parse(head.json) : undefined,
    });
  }
  return sorted;
}
