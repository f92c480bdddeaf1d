import 'server-only';
import { placeOf } from '@/lib/features/pictures/picture';
import { deletePicture } from '@/lib/features/pictures/server';
import { keysShowing, type Upload } from '@/lib/features/pictures/showing';
import type { Post } from './post';

/** The ids of some of the posts and drafts that show an upload. */
export async function postsShowing(upload: Upload): Promise<string[]> {
  // Drafts come first and last, so that one which is changing sides at this moment is not missed.
  const drafts = `blogDrafts/${upload.uid}`;
  const ids = [];
  for (const path of [drafts, 'blogPosts', drafts])
    ids.push(...(await keysShowing(path, upload)));
  return ids;
}

/** Deletes a post's picture, unless another shows it too, as a draft that was kept from a second tab may. */
export async function releasePicture({
  id,
  authorId,
  picture,
}: Post): Promise<void> {
  const place = placeOf(picture?.url ?? '');
  if (place && (await postsShowing(place)).every((other) => other === id))
    await deletePicture(authorId, 'blog', picture?.url);
}
