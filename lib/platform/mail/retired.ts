import 'server-only';
import { createHash } from 'node:crypto';
import { keepUntil } from '@/lib/platform/records/lapsing';
import { retiredAddresses } from './records';
import { RETIRED_DAYS } from './schema';

export const addressKey = (address: string): string =>
  createHash('sha256').update(address.toLowerCase()).digest('hex');

export const isRetired = async (address: string): Promise<boolean> =>
  ((await retiredAddresses.read(addressKey(address)))?.until ?? 0) > Date.now();

/** It lapses, since a mailbox can be opened again and a server can be wrong. */
export const retire = (address: string): Promise<void> =>
  keepUntil(retiredAddresses, addressKey(address), {
    until: Date.now() + RETIRED_DAYS * 86_400_000,
  });

export const reinstate = (address: string): Promise<void> =>
  retiredAddresses.delete(addressKey(address));
