import 'server-only';
import { threadAddress } from '@/lib/features/comments/address';
import { shownPost } from '@/lib/features/comments/discussion';
import { comments } from '@/lib/features/comments/records';
import type { Comment } from '@/lib/features/comments/schema';
import { readMembers } from '@/lib/platform/identity/server';
import type { Doc } from '../engine/word-index';
import type { Source } from '../source';
import { changedKeyAt, pagesOf } from './changed';

const docOf = ({ id, uid, at, text }: Comment): Doc => ({
  id,
  owner: uid,
  at,
  title: '',
  text,
});

async function* docsOf(
  query: 'every' | 'changed',
  from?: string,
): AsyncGenerator<Doc[]> {
  for await (const page of pagesOf((at) => comments.page(query, at), from))
    yield page.map(docOf);
}

/** For members. */
export const commentSource: Source = {
  key: 'comments',
  kind: 'comment',
  all: () => docsOf('every'),
  since: (time) => docsOf('changed', changedKeyAt(time)),
  async read(ids) {
    const found = await comments.readMany(ids);
    const [writers, posts] = await Promise.all([
      readMembers(found.map(({ uid }) => uid)),
      Promise.all([...new Set(found.map(({ post }) => post))].map(shownPost)),
    ]);
    return found.map((comment) => {
      const writer = writers.get(comment.uid);
      const post = posts.find(
        (each) => each?.discussion === comment.discussion,
      );
      return {
        doc: docOf(comment),
        shown:
          post && writer?.status === 'active'
            ? {
                url: threadAddress(post.slug, comment.thread),
                title: `${writer.displayName} on “${post.title}”`,
                writtenAt: comment.at,
              }
            : null,
      };
    });
  },
};
