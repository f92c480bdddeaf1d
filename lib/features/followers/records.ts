import * as z from 'zod';
import { type Changes, readValue, updateNodes } from '@/lib/firebase/nodes';
import { addressKey } from '@/lib/platform/mail/retired';
import { choicesOf } from '@/lib/platform/notices/choices';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode, type NodeStore } from '@/lib/platform/records/node';
import type { Owner } from '@/lib/platform/records/personal';
import { followerSchema } from './schema';
import { declines } from './wishes';

/** Ties a node that is keyed by address to the member who has that address. */
function byAddress<T>(
  node: NodeStore<T>,
  shownAs: string,
  leftBehind?: (owner: Owner, stored: boolean) => Promise<Changes>,
): NodeStore<T> {
  const pathOf = ({ email }: Owner): string =>
    `${node.name}/${addressKey(email)}`;
  const read = async (owner: Owner): Promise<unknown> =>
    (await readValue(pathOf(owner))) ?? undefined;
  async function* erase(owner: Owner): AsyncGenerator<void> {
    if (!owner.email) return;
    const left = await leftBehind?.(owner, (await read(owner)) !== undefined);
    yield await updateNodes({ [pathOf(owner)]: null, ...left });
  }
  return { ...node, holdings: [{ export: shownAs, read, erase }] };
}

/** By the hash of an address that no import may add. It must outlast their record and their account. */
export const formerFollowers = defineNode({
  name: 'formerFollowers',
  /** A member may leave without ever having followed. */
  schema: z.object({ id: z.string(), followed: z.boolean().catch(false) }),
  personal: 'none',
});

export const followers = byAddress(
  defineNode({
    name: 'followers',
    schema: followerSchema,
    indexes: ['email'],
    personal: 'none',
  }),
  'followingByEmail',
  async ({ uid, email }, followed) =>
    followed || declines(await choicesOf(uid))
      ? { [`${formerFollowers.name}/${addressKey(email)}`]: { followed } }
      : {},
);

/** Kept until it lapses, confirmed or not, since it also holds back further emails. */
export const followRequests = byAddress(
  defineNode({
    name: 'followRequests',
    schema: z.object({ id: z.string(), email: z.string(), at: z.number() }),
    indexes: ['at', 'inbox'],
    personal: 'none',
    passing: true,
  }),
  'requestToFollow',
);

/** Seals the links in emails. It is in backups, so that old links outlast a restore. */
export const listSecret = defineNode({
  name: 'listSecret',
  schema: z.string(),
  depth: 0,
  personal: 'none',
});

export const followTurns = defineCounter({
  name: 'follows',
  perHour: 20,
  allows: 'ask to follow # times',
  personal: 'none',
});

/** For the whole site, so that the form cannot spend the mail server's good name. */
export const allFollowTurns = defineCounter({
  name: 'allFollows',
  perHour: 200,
  allows: 'ask to follow # times',
  personal: 'none',
});
