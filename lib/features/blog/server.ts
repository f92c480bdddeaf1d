import 'server-only';
import {
  pictureFields,
  PLACEHOLDER_PICTURE,
} from '@/lib/features/pictures/picture';
import {
  deletePicture,
  publishPicture,
  requireOwnPicture,
} from '@/lib/features/pictures/server';
import { withLock } from '@/lib/firebase/lock';
import { under } from '@/lib/firebase/node-query';
import { updateNodes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { type Sequel, writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { type Post, postSchema } from './post';
import { claimSlug, indexEntries, indexRemovals } from './post-index';
import { blogDrafts, blogPosts, postTurns } from './records';
import type { PostSave } from './schema';

/** One's own post or draft. */
export async function ownPost(
  { uid }: Pick<Actor, 'uid'>,
  id: string,
): Promise<Post | null> {
  const [post, draft] = await Promise.all([
    blogPosts.read(id),
    blogDrafts.read(uid, id),
  ]);
  if (post && post.authorId !== uid)
    throw new AppError('forbidden', 'You can only manage your own blogs!');
  return post ?? draft;
}

/** Whether this save would replace, or bring back, something that its author has not seen. */
function isStale(save: PostSave, before: Post | null): boolean {
  if (!before) return save.basedOn !== null;
  const same =
    save.title === before.title &&
    save.content === before.content &&
    save.markdown === before.markdown &&
    save.alt === before.alt &&
    save.picture?.url === before.picture?.url;
  return (
    !same && save.basedOn !== before.updatedAt && save.editor !== before.editor
  );
}

async function checkSave(
  actor: Actor,
  id: string,
  save: PostSave,
  before: Post | null,
): Promise<void> {
  if (isStale(save, before)) {
    throw new AppError(
      'conflict',
      `This post was ${before ? 'changed' : 'deleted'} somewhere else while you were editing it. Nothing has been overwritten.`,
    );
  }
  if (save.draft && before?.slug)
    throw new AppError('invalid', 'A published post cannot become a draft.');
  if (save.picture && save.picture.url !== before?.picture?.url)
    await requireOwnPicture(actor.uid, 'blog', save.picture.url);

  // Saving a draft or a post again makes no new post.
  const isNew = save.draft ? !before : !before?.slug;
  if (isNew) await postTurns.require(actor.uid, id);
}

function storedFields(
  actor: Actor,
  id: string,
  save: PostSave,
  before: Post | null,
): object {
  const now = new Date(Math.max(Date.now(), (before?.updatedAt ?? 0) + 1));
  // An older post keeps its date as it was written, and a picture address that we would not show.
  const keepsPicture =
    before?.slug && save.picture?.url === before.picture?.url;
  return {
    id,
    title: save.title,
    content: save.content,
    format: save.markdown ? 'markdown' : null,
    imageAlt: save.picture ? save.alt : '',
    authorId: actor.uid,
    authorDisplayName: actor.displayName,
    updatedAt: now.getTime(),
    editor: save.editor,
    ...(!before?.slug &&
      !before?.date &&
      !save.draft && { date: now.toISOString() }),
    ...(!keepsPicture && {
      ...pictureFields(save.picture),
      imageUrl: save.picture?.url ?? PLACEHOLDER_PICTURE,
    }),
  };
}

async function publish(
  id: string,
  fields: object,
  before: Post | null,
): Promise<void> {
  const post = postSchema.parse({
    date: before?.date,
    sortKey: before?.sortKey,
    ...fields,
  });
  if (post.picture) await publishPicture(post.authorId, post.picture.url);
  const slug = before?.slug || (await claimSlug(id, post.title));
  await writePublicly({
    ...(before && indexRemovals(before)),
    ...under(`blogPosts/${id}`, fields),
    ...indexEntries({ ...post, slug }),
    [`blogDrafts/${post.authorId}/${id}`]: null,
  });
}

export function savePost(
  actor: Actor,
  id: string,
  save: PostSave,
): Promise<Post | null> {
  async function write(): Promise<Post | null> {
    const before = await ownPost(actor, id);
    await checkSave(actor, id, save, before);
    const fields = storedFields(actor, id, save, before);
    if (save.draft)
      await updateNodes({ [`blogDrafts/${actor.uid}/${id}`]: fields });
    else await publish(id, fields, before);
    if (before?.picture?.url !== save.picture?.url)
      await deletePicture(actor.uid, 'blog', before?.picture?.url);
    return ownPost(actor, id);
  }
  return withLock(`post-${id}`, write, {
    holder: `${actor.uid}-${save.editor}`,
  });
}

/** The files go first, so that a deletion which is cut short can be asked for again. */
export async function erasePost(
  post: Post,
  ...sequels: Sequel[]
): Promise<void> {
  await deletePicture(post.authorId, 'blog', post.picture?.url);
  await writePublicly(
    {
      ...indexRemovals(post),
      [`blogPosts/${post.id}`]: null,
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
