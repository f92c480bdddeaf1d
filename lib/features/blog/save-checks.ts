import 'server-only';
import { ownRecording } from '@/lib/features/recordings/server';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { requireOwnPictures } from './attachments';
import { isComplete, isSameWriting, type Post, type Writing } from './post';
import { editTurns, postTurns, withdrawnPosts } from './records';
import { INCOMPLETE, type PostSave } from './schema';

/** A save with nothing left unsaid. */
export type WholeSave = Writing &
  Pick<Post, 'publishAt'> &
  Pick<PostSave, 'draft' | 'basedOn' | 'editor' | 'emailIt'>;

export const notYours = (): AppError =>
  new AppError('forbidden', 'You can only manage your own blogs!');

/** What a save does not name stays as it was, but that publishing now ends a schedule. */
export async function wholeSave(
  uid: string,
  { topics, recording, publishAt, ...save }: PostSave,
  before: Post | null,
): Promise<WholeSave> {
  const had = before?.recording ?? null;
  const keepsTime = publishAt === undefined && save.draft;
  return {
    ...save,
    draft: save.draft || Boolean(publishAt),
    publishAt: (keepsTime ? before?.publishAt : publishAt) ?? null,
    topics: topics ?? before?.topics ?? [],
    recording:
      recording === undefined || (recording && recording.url === had?.url)
        ? had
        : recording && (await ownRecording(uid, recording.url)),
  };
}

/** Whether this save would replace, take down or bring back something that its author has not seen. */
function isStale(save: WholeSave, before: Post, late: boolean): boolean {
  if (save.basedOn === before.updatedAt) return false;
  if (save.draft && before.slug) return true;
  if (save.editor === before.editor && !late) return false;
  if (!save.draft && (before.keptSlug || (late && !before.slug))) return true;
  return save.publishAt !== before.publishAt || !isSameWriting(save, before);
}

export function staleEdit(change: string): AppError {
  return new AppError(
    'conflict',
    `This post was ${change} somewhere else while you were editing it. Nothing has been overwritten.`,
  );
}

function checkTime(save: WholeSave, before: Post | null): void {
  if (!save.publishAt) return;
  if (!isComplete(save)) throw new AppError('invalid', INCOMPLETE);
  if (save.publishAt === before?.publishAt) return;
  const publishAt = before?.slug
    ? 'This post is published already. Make it a draft again before you schedule it.'
    : Date.parse(save.publishAt) <= Date.now() &&
      'That time has passed. Choose a later one, or publish it now.';
  if (publishAt) throw new AppError('invalid', publishAt, { publishAt });
}

/** An imported or older post may be past the limits. It can still be renamed, taken down or called off. */
function checkText(
  { content, markdown }: WholeSave,
  before: Post | null,
): void {
  if (content === before?.content && markdown === before.markdown) return;
  const refusal = (fault: string): AppError =>
    new AppError('invalid', fault, { content: fault });
  if (content.length > LIMITS.post)
    throw refusal(
      `Content can be at most ${LIMITS.post.toLocaleString('en-US')} characters.`,
    );
  if (markdown && isTooIntricate(content))
    throw refusal(
      'This has too many lines, lists or marks to format. Divide it, or write it as plain text.',
    );
}

/** `late` is for a save that a later one from the same form has overtaken. */
export async function checkSave(
  { uid, id, late }: { uid: string; id: string; late: boolean },
  save: WholeSave,
  before: Post | null,
): Promise<void> {
  if (before && isStale(save, before, late))
    throw staleEdit(
      save.draft && before.slug ? 'published or changed' : 'changed',
    );
  const withdrawn = !before?.slug && (await withdrawnPosts.read(id));
  if (withdrawn && withdrawn.authorId !== uid) throw notYours();
  checkText(save, before);
  checkTime(save, before);
  await requireOwnPictures(uid, save, before);

  // Taking a post down is never refused, and nor is calling one off.
  if (save.draft && !save.publishAt && (before?.slug || before?.publishAt))
    return;
  const isNew = save.draft ? !before : !before?.slug;
  await (isNew ? postTurns : editTurns).require(uid, id);
}
