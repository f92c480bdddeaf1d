import 'server-only';
import { createHash } from 'node:crypto';
import { updateNodes } from '@/lib/firebase/nodes';
import { RETIRED_DAYS } from './schema';
import { retiredAddresses } from './records';

const TIDIED_AT_ONCE = 20;

export const addressKey = (address: string): string =>
  createHash('sha256').update(address.toLowerCase()).digest('hex');

export const isRetired = async (address: string): Promise<boolean> =>
  ((await retiredAddresses.read(addressKey(address)))?.until ?? 0) > Date.now();

/** It lapses, since a mailbox can be opened again and a server can be wrong. */
export async function retire(address: string): Promise<void> {
  const { name } = retiredAddresses;
  const lapsed = await retiredAddresses.query({
    orderBy: 'until',
    endAt: { value: Date.now() },
    first: TIDIED_AT_ONCE,
  });
  await updateNodes({
    ...Object.fromEntries(lapsed.map(({ id }) => [`${name}/${id}`, null])),
    [`${name}/${addressKey(address)}`]: {
      until: Date.now() + RETIRED_DAYS * 86_400_000,
    },
  });
}

export const reinstate = (address: string): Promise<void> =>
  retiredAddresses.delete(addressKey(address));
