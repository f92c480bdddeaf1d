import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import { readMember } from '@/lib/platform/identity/server';
import {
  writingAsAccount,
  writingAsMember,
} from '@/lib/platform/identity/writing';
import { defineJob } from '@/lib/platform/jobs/job';
import { idSchema } from '@/lib/shared/validate';
import type { Post } from './post';
import { blogDrafts, blogPosts, withdrawnPosts } from './records';
import { keepDraft, publish } from './saving';
import { nextVersion } from './stored-fields';

async function isTaken({ id, authorId }: Post): Promise<boolean> {
  const withdrawn = await withdrawnPosts.read(id);
  if (withdrawn && withdrawn.authorId !== authorId) return true;
  return (await blogPosts.read(id)) !== null;
}

/** The draft decides, as it stands now: its event may be older than a change to it. */
async function publishIfDue(
  authorId: string,
  id: string,
  confirm: () => Promise<void>,
): Promise<void> {
  // Read first: a deleted account loses its drafts before its standing, so a draft with none was imported.
  const author = await readMember(authorId);
  const before = await blogDrafts.read(authorId, id);
  if (!before?.publishAt || before.missed) return;
  if (Date.parse(before.publishAt) > Date.now()) return;

  const saving = { id, authorId, before, confirm, also: {} };
  const fields = {
    date: before.publishAt,
    sortKey: null,
    updatedAt: nextVersion(before),
    // No longer the form's own save, so one that is still open is told of it.
    editor: `${before.editor}-scheduled`,
  };
  const miss = (missed: string): Promise<void> =>
    keepDraft({ ...saving, fields: { missed } });
  const appear = async (): Promise<void> =>
    (await isTaken(before))
      ? miss('Another post has its id. Copy its text into a new post.')
      : publish({ ...saving, fields });

  if (!author) await appear();
  else if (author.status === 'active')
    await writingAsMember({ ...author, status: 'active' }, appear);
  else if (author.status !== 'leaving')
    await writingAsAccount(authorId, () =>
      miss('Your membership was not in good standing at that time.'),
    );
}

export const publishing = defineJob({
  name: 'publish-post',
  schema: idSchema,
  title: () => 'Publishing a scheduled post',
  // Its author may have called it off, or taken it down, since a backup that is restored.
  outward: true,
  async run(id, { by }) {
    if (by)
      await withLock(`post-${id}`, (confirm) => publishIfDue(by, id, confirm));
  },
});
