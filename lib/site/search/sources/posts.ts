import 'server-only';
import { visibleOf } from '@/lib/features/blog/listing';
import type { Post } from '@/lib/features/blog/post';
import { blogPosts, postSlugs } from '@/lib/features/blog/records';
import { pagesOfNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';
import type { Doc } from '../engine/word-index';
import type { Source } from '../source';
import { nodesSince } from './changed';

const PAGE = 200;

const docOf = (post: Post): Doc => ({
  id: post.id,
  owner: post.authorId,
  byline: post.authorName,
  at: Date.parse(post.date ?? '') || 0,
  title: post.title,
  text: `${post.content}\n\n${post.topics.join(', ')}`,
  markdown: post.markdown,
});

async function readPosts(ids: string[]): Promise<Post[]> {
  const found = await Promise.all(ids.map((id) => blogPosts.read(id)));
  return found.filter((post) => post !== null);
}

export const posts: Source = {
  key: 'posts',
  kind: 'post',
  async *all() {
    const { name, schema } = blogPosts;
    for await (const page of pagesOfNodes(name, PAGE))
      yield parseChildren(schema, name, page).map(docOf);
  },
  async *since(time) {
    const { name, schema } = postSlugs;
    for await (const page of nodesSince(name, 'writtenAt', time)) {
      const ids = parseChildren(schema, name, page).map(({ post }) => post);
      yield (await readPosts(ids)).map(docOf);
    }
  },
  async read(ids) {
    const stored = await readPosts(ids);
    const visible = new Map(
      (await visibleOf(stored)).map((post) => [post.id, post]),
    );
    return stored.map((each) => {
      const post = visible.get(each.id);
      return {
        doc: docOf(each),
        shown: post
          ? {
              url: routes.post(post.slug),
              detail: [post.authorName, post.date && formatDay(post.date)]
                .filter(Boolean)
                .join(' · '),
            }
          : null,
      };
    });
  },
};
