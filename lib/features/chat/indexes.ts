import 'server-only';
import type { Child } from '@/lib/firebase/node-query';
import { pagesOfNodes, readValue } from '@/lib/firebase/nodes';
import { type MessageName, splitKey } from './paths';

// Where one member's messages and likes are, without reading anyone else's.

export async function childrenAt(path: string): Promise<Child[]> {
  const children = [];
  for await (const page of pagesOfNodes(path, 1000)) children.push(...page);
  return children;
}

export async function roomsWrittenIn(uid: string): Promise<string[]> {
  return (await childrenAt(`roomState/${uid}`))
    .filter(({ value }) => Object(value).wrote)
    .map(({ key }) => key);
}

async function likesOf(uid: string): Promise<MessageName[]> {
  return (await childrenAt(`memberLikes/${uid}`)).map(({ key }) =>
    splitKey(key),
  );
}

export async function likedInRooms(uid: string): Promise<string[]> {
  return (await likesOf(uid))
    .filter(({ room }) => room)
    .map(({ room, id }) => `${room}/${id}`);
}

/**
 * Null while the index may lack some. An earlier tab makes no entry for a like, and only such a tab
 * writes `lastChanged`. The job `index-likes` has entered all that is older than `likesIndexed`.
 */
export async function likedInMain(uid: string): Promise<string[] | null> {
  const [indexed, changed] = await Promise.all([
    readValue('likesIndexed'),
    readValue(`chatState/${uid}/lastChanged/at`),
  ]);
  if (!(Number(changed) < Number(indexed))) return null;
  return (await likesOf(uid)).filter(({ room }) => !room).map(({ id }) => id);
}
