import 'server-only';
import { Superseded, withLock } from '@/lib/firebase/lock';
import { type Actor, mayEdit } from '@/lib/platform/identity/schema';
import { type Sequel, writePublicly } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { scheduleEntries } from './schedule';
import { pageOf, type Post, type Version } from './post';
import { indexRemovals } from './post-index';
import { releaseUploads } from './post-uploads';
import { blogDrafts, blogPosts, withdrawnPosts } from './records';
import { checkSave, notYours, staleEdit, wholeSave } from './save-checks';
import type { PostSave } from './schema';
import { eraseVersions, versionsOf } from './versions';
import { writeSave } from './write-save';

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

export async function ownVersions(
  actor: Actor,
  id: string,
  after?: string,
): Promise<Paged<Version>> {
  const post = found(await ownPost(actor, id), 'There is no such post.');
  return versionsOf(post, after);
}

export async function savePost(
  actor: Actor,
  id: string,
  sent: PostSave,
): Promise<Post | null> {
  const { uid } = actor;
  if (sent.emailIt && !mayEdit(actor))
    throw new AppError(
      'forbidden',
      'Only editors and administrators can email a post. Untick “And email it”.',
    );
  async function write(
    confirm: () => Promise<void>,
    late = false,
  ): Promise<Post | null> {
    const before = await ownPost(actor, id);
    if (!before && sent.basedOn !== null) throw staleEdit('deleted');
    const save = await wholeSave(uid, sent, before);
    await checkSave({ uid, id, late }, save, before);
    await writeSave(actor, save, { id, before, confirm });
    return save.draft ? blogDrafts.read(uid, id) : blogPosts.read(id);
  }

  const lock = `post-${id}`;
  try {
    return await withLock(lock, write, {
      holder: `${uid}-${sent.editor}`,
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

/** The post goes last, so that a deletion which is cut short can be asked for again. */
async function erase(
  post: Post,
  spare: string[],
  sequels: Sequel[],
): Promise<void> {
  await eraseVersions(post);
  await releaseUploads(post, spare);
  await writePublicly(
    {
      ...indexRemovals(post),
      ...scheduleEntries(post, post.publishAt, null),
      [`blogPosts/${post.id}`]: null,
      ...(post.keptSlug && { [`withdrawnPosts/${post.id}`]: null }),
      ...(post.authorId && {
        [`blogDrafts/${post.authorId}/${post.id}`]: null,
      }),
    },
    ...sequels,
  );
}

export const erasePost = (post: Post, ...sequels: Sequel[]): Promise<void> =>
  erase(post, [], sequels);

/** The uploads whose ids are in `spare` are left to the sweep. */
export function deleteOwnPost(
  actor: Actor,
  id: string,
  spare: string[],
  ...sequels: Sequel[]
): Promise<void> {
  return withLock(`post-${id}`, async () => {
    const post = await ownPost(actor, id);
    if (post) await erase(post, spare, sequels);
  });
}
