import 'server-only';
import { profiles } from '@/lib/features/profiles/records';
import { readMembers } from '@/lib/platform/identity/server';
import { comments } from './records';
import type { Comment, CommentView } from './schema';

/** Those whose writers are in good standing, under their present names. */
export async function viewsOf(
  page: Comment[],
  reader?: string,
): Promise<CommentView[]> {
  const above = new Set(
    page.flatMap(({ root, answers }) => (answers ? [root, answers] : [])),
  );
  for (const { id } of page) above.delete(id);
  const all = [...page, ...(await comments.readMany([...above]))];
  const [writers, records] = await Promise.all([
    readMembers(all.map(({ uid }) => uid)),
    profiles.readMany([...new Set(page.map(({ uid }) => uid))]),
  ]);
  const shown = all.filter(({ uid }) => writers.get(uid)?.status === 'active');

  return page.flatMap((comment) => {
    const { id, uid, thread, root, answers, text, edited, at } = comment;
    const writer = writers.get(uid);
    if (writer?.status !== 'active') return [];
    // The thread is compared too, because a deleted comment's id can be taken again.
    const [first, answered] = [root, answers].map((wanted) =>
      shown.find((each) => each.id === wanted && each.thread === thread),
    );
    const mayBePublic = !answers || Boolean(first?.public && answered?.public);
    const profile = records.find((each) => each.id === uid);
    return {
      ...{ id, uid, thread, text, edited, at, mayBePublic },
      name: writer.displayName,
      handle: (!profile?.hidden && profile?.handle) || null,
      reply: answers !== null,
      to:
        (answers !== root &&
          answered &&
          writers.get(answered.uid)?.displayName) ||
        null,
      own: uid === reader,
      public: comment.public,
      shownPublicly: comment.public && mayBePublic,
    };
  });
}
