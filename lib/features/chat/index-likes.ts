import 'server-only';
import type { Child } from '@/lib/firebase/node-query';
import { type Changes, readValue, updateNodes } from '@/lib/firebase/nodes';
import { readMembers } from '@/lib/platform/identity/server';
import { MAIN_ROOM, messageKey } from './paths';
import { chatState, memberLikes, messages } from './records';

/** Nothing is indexed yet, or an earlier tab has been used since. */
export async function mayLackLikes(): Promise<boolean> {
  const indexed = Number(await readValue('likesIndexed'));
  if (!indexed) return true;
  const since = await chatState.query({
    orderBy: 'lastChanged/at',
    startAt: { value: indexed },
    first: 1,
  });
  return since.length > 0;
}

const likesIn = (
  page: Child[],
): { uid: string; like: string; entry: string }[] =>
  page.flatMap(({ key: id, value }) =>
    Object.keys(Object(Object(value).likes)).map((uid) => ({
      uid,
      like: `${messages.name}/${id}/likes/${uid}`,
      entry: `${memberLikes.name}/${uid}/${messageKey({ room: MAIN_ROOM, id })}`,
    })),
  );

/** For the likes of these messages of the main room. */
export const likeEntries = (page: Child[]): Changes =>
  Object.fromEntries(likesIn(page).map(({ entry }) => [entry, true]));

export async function indexLikes(page: Child[]): Promise<void> {
  await updateNodes(likeEntries(page));

  const likes = likesIn(page);
  // An account may have been deleted since the page was read.
  const people = await readMembers(likes.map(({ uid }) => uid));
  await Promise.all(
    likes
      .filter(({ uid }) => people.get(uid)?.status !== 'active')
      .map(async ({ like, entry }) => {
        if (!(await readValue(like))) await updateNodes({ [entry]: null });
      }),
  );
}
