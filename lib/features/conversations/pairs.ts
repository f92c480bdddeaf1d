import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import { readValue } from '@/lib/firebase/nodes';
import { hashOf } from '@/lib/platform/notices/store';
import { blocks, conversations, type Pair } from './records';

export const pairKey = (one: string, other: string): string =>
  hashOf(...[one, other].sort());

export const blockKey = (by: string, whom: string): string => hashOf(by, whom);

/** A damaged record is still a block. */
export async function hasBlocked(by: string, whom: string): Promise<boolean> {
  return (await readValue(`${blocks.name}/${blockKey(by, whom)}`)) !== null;
}

export async function eitherBlocks(
  one: string,
  other: string,
): Promise<boolean> {
  const both = [hasBlocked(one, other), hasBlocked(other, one)];
  return (await Promise.all(both)).includes(true);
}

/** Null for any other kind of room, and once one of the two has left the site. */
export async function pairIn(room: string): Promise<Pair | null> {
  if (!room) return null;
  const [pair] = await conversations.query({
    orderBy: 'room',
    equalTo: room,
    first: 1,
  });
  return pair ?? null;
}

export const otherOf = ({ opener, invited }: Pair, uid: string): string =>
  opener === uid ? invited : opener;

/** No conversation between these two is opened, and no block made or lifted, meanwhile. */
export function withPair<T>(
  one: string,
  other: string,
  work: (pair: Pair | null) => Promise<T>,
): Promise<T> {
  const key = pairKey(one, other);
  return withLock(`pair-${key}`, async () =>
    work(await conversations.read(key)),
  );
}
