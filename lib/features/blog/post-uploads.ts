import 'server-only';
import { blogImages } from '@/lib/features/pictures/records';
import { keysShowing } from '@/lib/features/pictures/showing';
import {
  addressStart,
  type Upload,
  uploadPath,
  uploadsIn,
} from '@/lib/features/pictures/uploads';
import { recordings } from '@/lib/features/recordings/records';
import { deleteFolder } from '@/lib/firebase/files';
import { type Changes, queryNodes } from '@/lib/firebase/nodes';
import { beforeWrite } from '@/lib/firebase/write-guard';
import { writeNodes } from '@/lib/platform/records/sequel';
import { type Post, type Writing, writingOf } from './post';
import { postUploads } from './records';

// A post holds on to every picture and recording that it has had, since an earlier version may be brought back.

type Written = Writing & Pick<Post, 'id' | 'authorId'>;

const AT_ONCE = 20;

const isForPosts = ({ folder }: Upload): boolean =>
  [blogImages.name, recordings.name].includes(folder);

const uploadsOf = (post: Written): Upload[] =>
  uploadsIn(writingOf(post), post.authorId).filter(isForPosts);

const keyStart = ({ folder, id }: Upload): string => `${folder}:${id}:`;

export const uploadEntries = (post: Written): Changes =>
  Object.fromEntries(
    uploadsOf(post).map((upload) => [
      `${postUploads.name}/${upload.uid}/${keyStart(upload)}${post.id}`,
      post.id,
    ]),
  );

/** The ids of some of the posts and drafts that show an upload, or did in an earlier version. */
export async function postsShowing(upload: Upload): Promise<string[]> {
  const [start, drafts] = [keyStart(upload), `blogDrafts/${upload.uid}`];
  const ids = await postUploads.query(
    {
      orderBy: '.key',
      startAt: { value: start },
      endAt: { value: `${start}~` },
      first: 2,
    },
    upload.uid,
  );
  // Format 1 made no such entries. Drafts come first and last, so that one which is changing sides is not missed.
  for (const path of [drafts, 'blogPosts', drafts])
    ids.push(...(await keysShowing(path, addressStart(upload))));
  return ids;
}

/**
 * Deletes the pictures and recordings that a post has had, but for those that another post has, and those whose
 * ids are in `spare`. Each entry goes after its file, so this can be cut short and done again.
 */
export async function releaseUploads(
  post: Post,
  spare: string[],
): Promise<void> {
  const uid = post.authorId;
  if (!uid) return;
  const entries = `${postUploads.name}/${uid}`;

  async function release(upload: Upload): Promise<void> {
    if (!isForPosts(upload) || spare.includes(upload.id)) return;
    if ((await postsShowing(upload)).some((id) => id !== post.id)) return;
    await beforeWrite();
    await deleteFolder(uploadPath(upload));
  }

  await Promise.all(uploadsOf({ ...post, content: '' }).map(release));
  for (;;) {
    const found = await queryNodes(entries, {
      orderBy: '.value',
      equalTo: post.id,
      first: AT_ONCE,
    });
    if (found.length === 0) return;
    await Promise.all(
      found.map(({ key }) => {
        const [folder = '', id = ''] = key.split(':');
        return release({ folder, uid, id });
      }),
    );
    await writeNodes(
      Object.fromEntries(found.map(({ key }) => [`${entries}/${key}`, null])),
    );
  }
}
