import 'server-only';
import { postSchema } from '@/lib/features/blog/post';
import { erasePost } from '@/lib/features/blog/server';
import { detachClergy } from '@/lib/features/clergy/server';
import { detachCredentials } from '@/lib/features/credentials/server';
import { readProfile } from '@/lib/features/profiles/server';
import { deleteAccount, readAccounts } from '@/lib/firebase/accounts';
import { deleteDocument, deleteDocumentsWhere } from '@/lib/firebase/documents';
import { deleteFolder } from '@/lib/firebase/files';
import { readValue, updateNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { nudge } from '@/lib/platform/nudges/nudge';
import { forgetInLog, recordAction } from '@/lib/platform/audit/server';
import { writePublicly } from '@/lib/platform/cache/public-pages';
import { barEmail } from '@/lib/platform/identity/admission';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, requireAdmin } from '@/lib/platform/identity/server';
import {
  requireAnotherAdmin,
  withStandingLock,
} from '@/lib/platform/identity/standing';
import { AppError } from '@/lib/shared/errors';
import {
  chatTracesOf,
  documentsOf,
  foldersOf,
  nodesOf,
  type Owner,
  postsOf,
} from './holdings';

/** One request does this much, and the browser then asks again. */
const SHIFT_MS = 10_000;

interface Progress {
  done: boolean;
}

const removals = (paths: string[]): Record<string, null> =>
  Object.fromEntries(paths.map((path) => [path, null]));

/** From here on the member can write nothing more, and the public sees nothing of theirs. */
function markLeaving({ uid, email }: Owner): Promise<void> {
  return withStandingLock(async () => {
    const member = await readMember(uid);
    if (!member || member.status === 'leaving') return;
    await requireAnotherAdmin(member);
    if (member.status === 'suspended' && email) await barEmail(email);
    await writePublicly({
      [`members/${uid}/status`]: 'leaving',
      [`onlineUsers/${uid}`]: null,
    });
  });
}

/** Yields between steps, each of which can be repeated. */
async function* erase(owner: Owner): AsyncGenerator<void> {
  const { uid } = owner;
  for (
    let posts = await postsOf(uid);
    posts.length > 0;
    posts = await postsOf(uid)
  ) {
    for (const post of parseChildren(postSchema, 'blogPosts', posts))
      yield await erasePost(post);
  }

  const bookmark = `deletions/${uid}`;
  let after = ((await readValue(bookmark)) ?? undefined) as string | undefined;
  do {
    const { written, liked, next } = await chatTracesOf(uid, after);
    const paths = [
      ...written.map(({ key }) => `messages/${key}`),
      ...liked.map((key) => `messages/${key}/likes/${uid}`),
    ];
    await updateNodes({
      ...removals(paths),
      [bookmark]: next ?? after ?? null,
    });
    after = next;
    if (after) yield;
  } while (after);

  for (const folder of foldersOf(uid)) await deleteFolder(folder);
  await detachCredentials(uid);
  await detachClergy(uid);
  await forgetInLog(uid);
  await deleteDocumentsWhere('reports', [['author', '==', uid]]);
  for (const [name, filter] of documentsOf(owner))
    await deleteDocumentsWhere(name, [filter]);
  await deleteDocument('profiles', uid);
  // The account and its standing go last, so that a deletion which was cut short can still be finished.
  await deleteAccount(uid);
  await writePublicly(removals([...nodesOf(uid), bookmark, `members/${uid}`]));
  await nudge();
}

async function work(owner: Owner): Promise<Progress> {
  const stopAt = performance.now() + SHIFT_MS;
  const steps = erase(owner);
  while (!(await steps.next()).done)
    if (performance.now() > stopAt) return { done: false };
  return { done: true };
}

export async function deleteOwnAccount(owner: Owner): Promise<Progress> {
  const { uid } = owner;
  // A token outlives its account by up to an hour, and must not set the whole chat being read again.
  if (!(await readMember(uid)) && !(await readProfile(uid))) {
    await deleteAccount(uid);
    return { done: true };
  }
  await markLeaving(owner);
  return work(owner);
}

/** For a deletion that its owner began and left. */
export async function finishDeletion(
  actor: Actor,
  uid: string,
): Promise<Progress> {
  requireAdmin(actor);
  if ((await readMember(uid))?.status !== 'leaving')
    throw new AppError(
      'conflict',
      'Only its owner can begin to delete an account.',
    );
  const progress = await work({
    uid,
    email: (await readAccounts([uid])).get(uid)?.email ?? '',
  });
  if (progress.done) await recordAction(actor, 'finished deleting an account');
  return progress;
}
