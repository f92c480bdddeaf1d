import 'server-only';
import { releaseUploads } from '@/lib/features/blog/post-uploads';
import { type Post, writingOf } from '@/lib/features/blog/post';
import { eraseVersions } from '@/lib/features/blog/versions';
import { copyUpload } from '@/lib/features/pictures/copy';
import { PICTURE_FOLDERS } from '@/lib/features/pictures/picture';
import { uploadsIn } from '@/lib/features/pictures/uploads';
import { withLock } from '@/lib/firebase/lock';
import { under } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { writingAsAccount } from '@/lib/platform/identity/writing';
import { AppError } from '@/lib/shared/errors';
import { wordpressAuthors, wordpressPosts } from '../records';
import type { Given, Giving } from '../schema';
import { type Author, readAuthor, standIn } from './authors';
import { isUnedited, linePath, postOf, writtenMark } from './ledger';
import { rework } from './rework';

const PAGE = 50;
/** A browser waits 30 s for the answer. */
const STEP_MS = 5_000;

type Owner = Pick<Post, 'authorId' | 'authorName'>;

async function ownerFor(author: Author, uid: string | null): Promise<Owner> {
  if (!uid) return { authorId: standIn(author), authorName: author.name };
  const member = await readMember(uid);
  if (member?.status !== 'active')
    throw new AppError(
      'invalid',
      'Posts can be given only to a member in good standing.',
    );
  return { authorId: uid, authorName: member.displayName };
}

async function move(
  key: string,
  owner: Owner,
): Promise<'given' | 'kept' | null> {
  const line = await wordpressPosts.read(key);
  const holder = owner.authorId;
  const post = line && line.holder !== holder && (await postOf(line));
  if (!post) return null;
  // What a member has written since is their own, and may be private.
  if (post.keptSlug || !(await isUnedited(line, post))) return 'kept';

  for (const upload of uploadsIn(writingOf(post), line.holder))
    await copyUpload(upload, holder);
  const folder = (uid: string): string =>
    `/media/${PICTURE_FOLDERS.blog}/${uid}/`;
  const moved = (text: string): string =>
    text.replaceAll(folder(line.holder), folder(holder));
  const changed = {
    ...post,
    ...owner,
    content: moved(post.content),
    picture: post.picture && { ...post.picture, url: moved(post.picture.url) },
  };
  await eraseVersions(post);
  await rework(
    post,
    changed,
    under(linePath(key), {
      holder,
      written: await writtenMark(changed),
      waiting:
        holder === standIn({ id: line.author }) && !post.slug
          ? line.author
          : null,
    }),
  );
  await releaseUploads(post, []);
  return 'given';
}

async function moveSome(
  id: string,
  owner: Owner,
  after?: string,
): Promise<Given> {
  const stopAt = Date.now() + STEP_MS;
  const lines = await queryNodes(wordpressPosts.name, {
    orderBy: 'author',
    [after ? 'startAfter' : 'startAt']: { value: id, key: after },
    endAt: { value: id },
    first: PAGE,
  });
  const counts = { given: 0, kept: 0 };
  for (const { key } of lines) {
    const line = await wordpressPosts.read(key);
    const result =
      line && (await withLock(`post-${line.post}`, () => move(key, owner)));
    if (result) counts[result] += 1;
    if (Date.now() > stopAt) return { ...counts, next: key };
  }
  return { ...counts, next: lines[PAGE - 1]?.key ?? null };
}

/** One step of giving an author's posts to a member, or of taking them back. Later imports follow the choice. */
export async function givePosts(
  by: Pick<Actor, 'uid'>,
  id: string,
  { member, after }: Giving,
): Promise<Given> {
  const author = await readAuthor(id);
  const owner = await ownerFor(author, member);
  if (author.member !== member) {
    if (after)
      throw new AppError(
        'conflict',
        'These posts were given to someone else meanwhile.',
      );
    await wordpressAuthors.merge(
      id,
      { member, unfinished: true },
      member
        ? logLine(by, 'gave a WordPress author’s posts to {member}', member)
        : logLine(
            by,
            'took back a WordPress author’s posts from {member}',
            author.member ?? '',
          ),
    );
  }
  const step = (): Promise<Given> => moveSome(id, owner, after);
  // A deletion of the member's account waits for this, and so misses no post.
  const given = await (member ? writingAsAccount(member, step) : step());
  if (!given.next) await wordpressAuthors.merge(id, { unfinished: false });
  return given;
}
