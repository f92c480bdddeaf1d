import 'server-only';
import { createHash } from 'node:crypto';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { CHURCH, type Picture } from './picture';
import { savePicture } from './server';

/** A church's file is named by what it holds, so no later upload can change what an address shows. */
export const contentId = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** With no hourly allowance. The caller checks who may. */
export function saveChurchPicture(
  name: string,
  bytes: Buffer,
): Promise<Picture> {
  const id = contentId(bytes);
  return savePicture({ kind: 'church', uid: CHURCH, id, name }, bytes);
}

export async function storeChurchPicture(
  actor: Actor,
  { id, name }: { id: string; name: string },
  read: () => Promise<Buffer>,
): Promise<Picture> {
  requireEditor(actor);
  await uploadTurns.require(actor.uid, id);
  return saveChurchPicture(name, await read());
}
