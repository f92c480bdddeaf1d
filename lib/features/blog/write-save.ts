import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { scheduleEntries } from './schedule';
import { isSameWriting, type Post } from './post';
import { uploadEntries } from './post-uploads';
import type { WholeSave } from './save-checks';
import { keepDraft, publish, type Saving, withdraw } from './saving';
import { nextVersion, writingFields } from './stored-fields';
import { excerptOf } from './text';
import { versionEntries } from './versions';

function fieldsOf(actor: Actor, save: WholeSave, before: Post | null): object {
  const updatedAt = nextVersion(before);
  // An older post keeps its date as it was written.
  const isFirstPublished =
    !save.draft && !before?.slug && !before?.keptSlug && !before?.date;
  return {
    ...writingFields(save, before),
    excerpt: excerptOf(save),
    authorId: actor.uid,
    authorDisplayName: actor.displayName,
    updatedAt,
    editor: save.editor,
    publishAt: save.publishAt,
    ...(save.emailIt !== undefined && { emailIt: save.emailIt || null }),
    ...(save.publishAt !== before?.publishAt && { missed: null }),
    ...(isFirstPublished && { date: new Date(updatedAt).toISOString() }),
  };
}

/** Writes an author's checked save, with the version that it replaces and any event that will publish it. */
export async function writeSave(
  actor: Actor,
  save: WholeSave,
  { id, before, confirm }: Pick<Saving, 'id' | 'before' | 'confirm'>,
): Promise<void> {
  const post = { ...save, id, authorId: actor.uid };
  const saving = {
    id,
    before,
    confirm,
    authorId: actor.uid,
    fields: { id, ...fieldsOf(actor, save, before) },
    also: {
      ...(before &&
        !isSameWriting(save, before) &&
        (await versionEntries(before))),
      // A post from format 1 has no entry yet for the picture that it may be losing.
      ...(before && uploadEntries(before)),
      ...uploadEntries(post),
      ...scheduleEntries(post, before?.publishAt ?? null, save.publishAt),
    },
  };
  if (!save.draft) return publish(saving);
  return before?.slug ? withdraw(saving, before) : keepDraft(saving);
}
