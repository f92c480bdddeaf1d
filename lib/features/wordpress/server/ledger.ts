import 'server-only';
import { type Post, type Writing, writingOf } from '@/lib/features/blog/post';
import { blogDrafts, blogPosts } from '@/lib/features/blog/records';
import { digest } from '../digest';
import { wordpressPosts } from '../records';
import type { Standing } from '../schema';

export type Line = NonNullable<Awaited<ReturnType<typeof wordpressPosts.read>>>;

export const linePath = (key: string): string =>
  `${wordpressPosts.name}/${key}`;

export function writtenMark(writing: Writing): Promise<string> {
  const { title, content, markdown, picture, alt, topics, recording } =
    writingOf(writing);
  const [shown, heard] = [picture && [picture.url, alt], recording?.url];
  return digest(title, content, markdown, shown, topics, heard);
}

export async function isUnedited(line: Line, post: Post): Promise<boolean> {
  return line.written === (await writtenMark(post));
}

/** Null once it has been deleted, even if someone has since taken its id. */
export async function postOf({ post: id, holder }: Line): Promise<Post | null> {
  // The draft first, since a scheduled one may be published between the two reads.
  const post =
    (await blogDrafts.read(holder, id)) ?? (await blogPosts.read(id));
  return post && post.authorId === holder ? post : null;
}

export async function standingOf(
  line: Line,
  post: Post | null,
  version: string,
): Promise<Exclude<Standing, 'new'>> {
  if (!post) return 'deleted';
  if (line.version !== version) return 'different';
  if (line.missing === 0) return 'present';
  return (await isUnedited(line, post)) ? 'lacking' : 'edited';
}
