import 'server-only';
import { createHash } from 'node:crypto';
import type { Actor } from '@/lib/platform/identity/schema';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { devices } from './records';
import type { Device, Subscription } from './schema';

const MOST_DEVICES = 10;

const idOf = (endpoint: string): string =>
  createHash('sha256').update(endpoint).digest('hex').slice(0, 32);

/** Newest first. */
export async function devicesOf(uid: string): Promise<Device[]> {
  return (await devices.page('of', { uid, limit: MOST_DEVICES + 1 })).items;
}

/** It is taken from whoever had it before. One too many drops the oldest. */
export async function addDevice(
  { uid }: Actor,
  subscription: Subscription,
): Promise<void> {
  const id = idOf(subscription.endpoint);
  await devices.merge(id, {
    ...subscription,
    uid,
    sortKey: sortKeyOf(Date.now(), id),
  });
  const oldest = (await devicesOf(uid))[MOST_DEVICES];
  if (oldest) await devices.delete(oldest.id);
}

export async function removeDevice(
  uid: string,
  endpoint: string,
): Promise<void> {
  const device = await devices.read(idOf(endpoint));
  if (device?.uid === uid) await devices.delete(device.id);
}
