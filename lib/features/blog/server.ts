import 'server-only';
import { requireOwnPicture } from '@/lib/features/pictures/server';
import { Superseded, withLock } from '@/lib/firebase/lock';
import type { Actor } from '@/lib/platform/identity/schema';
import { type Sequel, writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { pageOf, type Post } from './post';
import { indexRemovals } from './post-index';
import { releasePicture } from './post-pictures';
import {
  blogDrafts,
  blogPosts,
  editTurns,
  postTurns,
  withdrawnPosts,
} from './records';
import { writeSave } from './saving';
import type { PostSave } from './schema';

const notYours = (): AppError =>
  new AppError('forbidden', 'You can only manage your own blogs!');

/** One's own post or draft. */
export async function ownPost(
  { uid }: Pick<Actor, 'uid'>,
  id: string,
): Promise<Post | null> {
  const [post, draft] = await Promise.all([
    blogPosts.read(id),
    blogDrafts.read(uid, id),
  ]);
  if (post && post.authorId !== uid) throw notYours();
  return post ?? draft;
}

/** One's own published posts, newest first. */
export async function ownPosts(
  { uid }: Actor,
  before = '~',
): Promise<Paged<Post>> {
  const found = await blogPosts.query({
    orderBy: 'authorKey',
    startAt: { value: `${uid}/` },
    endBefore: { value: `${uid}/${before}` },
    last: LIMITS.postPage + 1,
  });
  return pageOf(found.reverse());
}

/** Whether this save would replace, take down or bring back something that its author has not seen. */
function isStale(save: PostSave, before: Post | null, late: boolean): boolean {
  if (!before) return save.basedOn !== null;
  if (save.basedOn === before.updatedAt) return false;
  if (save.draft && before.slug) return true;
  if (save.editor === before.editor && !late) return false;
  if (!save.draft && (before.keptSlug || (late && !before.slug))) return true;
  return (
    save.title !== before.title ||
    save.content !== before.content ||
    save.markdown !== before.markdown ||
    save.alt !== before.alt ||
    save.picture?.url !== before.picture?.url
  );
}

function staleEdit(save: PostSave, before: Post | null): AppError {
  const change =
    save.draft && before?.slug ? 'published or changed' : 'changed';
  return new AppError(
    'conflict',
    `This post was ${before ? change : 'deleted'} somewhere else while you were editing it. Nothing has been overwritten.`,
  );
}

async function checkSave(
  { uid }: Actor,
  id: string,
  save: PostSave,
  before: Post | null,
): Promise<void> {
  const withdrawn = !before?.slug && (await withdrawnPosts.read(id));
  if (withdrawn && withdrawn.authorId !== uid) throw notYours();
  if (save.picture && save.picture.url !== before?.picture?.url)
    await requireOwnPicture(uid, 'blog', save.picture.url);

  // Taking a post down is never refused.
  if (save.draft && before?.slug) return;
  const isNew = save.draft ? !before : !before?.slug;
  await (isNew ? postTurns : editTurns).require(uid, id);
}

export async function savePost(
  actor: Actor,
  id: string,
  save: PostSave,
): Promise<Post | null> {
  async function write(
    confirm: () => Promise<void>,
    late = false,
  ): Promise<Post | null> {
    const before = await ownPost(actor, id);
    if (isStale(save, before, late)) throw staleEdit(save, before);
    await checkSave(actor, id, save, before);
    await writeSave({ actor, id, save, before, confirm });
    if (before && before.picture?.url !== save.picture?.url)
      await releasePicture(before);
    return save.draft ? blogDrafts.read(actor.uid, id) : blogPosts.read(id);
  }

  const lock = `post-${id}`;
  try {
    return await withLock(lock, write, {
      holder: `${actor.uid}-${save.editor}`,
    });
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
    // The same form has sent a later save. This one waits its turn, and may not undo that.
    return withLock(lock, (confirm) => write(confirm, true));
  }
}

/** A post that is published, or was until its author made it a draft again. */
export async function oncePublished(id: string): Promise<Post | null> {
  const [post, withdrawn] = await Promise.all([
    blogPosts.read(id),
    withdrawnPosts.read(id),
  ]);
  return post ?? (withdrawn && blogDrafts.read(withdrawn.authorId, id));
}

/** The files go first, so that a deletion which is cut short can be asked for again. */
export async function erasePost(
  post: Post,
  ...sequels: Sequel[]
): Promise<void> {
  await releasePicture(post);
  await writePublicly(
    {
      ...indexRemovals(post),
      [`blogPosts/${post.id}`]: null,
      ...(post.keptSlug && { [`withdrawnPosts/${post.id}`]: null }),
      ...(post.authorId && {
        [`blogDrafts/${post.authorId}/${post.id}`]: null,
      }),
    },
    ...sequels,
  );
}

export function deleteOwnPost(actor: Actor, id: string): Promise<void> {
  return withLock(`post-${id}`, async () => {
    const post = await ownPost(actor, id);
    if (post) await erasePost(post);
  });
}
