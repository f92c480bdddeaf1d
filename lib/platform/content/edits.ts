import 'server-only';
import { randomUUID } from 'node:crypto';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { type Content, contentWith } from './content';
import { holdsEdit } from './holds';
import { markOf, originalOf } from './original';
import { currentContent, readContent } from './read';
import { contentRevisions, contentState } from './records';
import { pinReleasedTerms } from './released';
import { type EditKey, type Revision, SITE } from './revision';

// The store under every editing screen. Those check who may, and what is valid.

export interface Edited {
  /** Undefined if there is no such thing, or it was deleted. */
  value: unknown;
  /** What a save must be based on. Null when there is no value. */
  version: string | null;
  isOriginal: boolean;
  /** `content/` has changed since the edit that hides it was saved, and not merely to match it. */
  originalChanged: boolean;
}

export async function editedIn(
  content: Content,
  key: EditKey,
): Promise<Edited> {
  const original = await originalOf(key);
  const mark = markOf(original);
  const head = content.edits.get(key);
  const isOriginal =
    !head || head.action === 'original' || content.unreadable.includes(key);
  const saved = !isOriginal && head.action === 'saved';
  const value: unknown = isOriginal
    ? original
    : saved
      ? JSON.parse(head.json)
      : undefined;
  const version = isOriginal ? `${head?.id ?? 'original'}-${mark}` : head.id;
  return {
    value,
    version: value === undefined ? null : version,
    isOriginal,
    originalChanged:
      saved &&
      mark !== '' &&
      head.over !== mark &&
      !holdsEdit(key, original, value),
  };
}

type Change =
  | { action: 'saved'; value: unknown }
  | { action: 'original' | 'deleted'; value?: undefined };

type Save = Change & {
  key: EditKey;
  basedOn: string | null;
  by: string;
  /** Throws if the whole would not hold together, as when a program's page has gone. */
  check?: (after: Content, before: Content) => void | Promise<void>;
};

/** Adds a revision and makes it the newest, in one commit. A repeat of the last save changes nothing. */
export function saveEdit(
  { key, basedOn, by, action, value, check }: Save,
  ...sequels: Sequel[]
): Promise<Edited> {
  const json = action === 'saved' ? JSON.stringify(value) : '';
  // One save at a time, so that each is checked against all the others.
  return contentState.locked('saving', async () => {
    const before = await currentContent();
    const over = markOf(await originalOf(key));
    const head = before.edits.get(key);
    const now = await editedIn(before, key);
    if (head?.action === action && head.json === json && head.over === over)
      return now;
    if (now.version !== basedOn)
      throw new AppError(
        'conflict',
        'This was changed somewhere else while you were editing it. Nothing has been overwritten.',
      );

    const at = Math.max(Date.now(), (head?.at ?? 0) + 1);
    const revision: Revision = {
      id: randomUUID(),
      key,
      action,
      json,
      over,
      by,
      at,
    };
    const heads = [...new Map(before.edits).set(key, revision).values()];
    const after = contentWith(heads);
    if (after.unreadable.includes(key))
      throw new Error(`${key} was not checked before it was saved.`);
    await check?.(after, before);
    await pinReleasedTerms();

    await contentState.transact(SITE, (stored) => {
      const { heads: ids = [] } = Object(stored) as { heads?: string[] };
      // The lock has run out under a slow save, and another has landed.
      if (head && !ids.includes(head.id))
        throw new AppError(
          'conflict',
          'This was changed somewhere else just now.',
        );
      return {
        sequels,
        writes: [
          contentRevisions.merging(revision.id, {
            ...revision,
            sortKey: sortKeyOf(at, revision.id),
          }),
          contentState.merging(SITE, {
            heads: head
              ? ids.map((id) => (id === head.id ? revision.id : id))
              : [...ids, revision.id],
          }),
        ],
      };
    });
    // So that this server has it, should Firestore go down next.
    await readContent();
    return editedIn(after, key);
  });
}
