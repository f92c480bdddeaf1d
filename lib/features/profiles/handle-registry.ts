import 'server-only';
import * as z from 'zod';
import { createDocument, readDocument } from '@/lib/firebase/documents';
import { idSchema } from '@/lib/shared/validate';
import { handleFor, handleKey } from './handle';

const claimSchema = z.object({ uid: idSchema });

/** Handles are never given up on a rename, so an old address still names its owner. */
export async function ownerOfHandle(handle: string): Promise<string | null> {
  const key = handleKey(handle);
  const claim = key ? await readDocument('handles', key, claimSchema) : null;
  return claim?.uid ?? null;
}

/** The first handle for this name that is free or already this person's. */
export async function claimHandle(uid: string, name: string): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const handle = handleFor(name, attempt);
    const created = await createDocument('handles', handleKey(handle), { uid });
    if (created || (await ownerOfHandle(handle)) === uid) return handle;
  }
}
