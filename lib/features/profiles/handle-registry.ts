import 'server-only';
import { handleFor, handleKey } from './handle';
import { handles } from './records';

export async function ownerOfHandle(handle: string): Promise<string | null> {
  const key = handleKey(handle);
  const claim = key ? await handles.read(key) : null;
  return claim?.uid ?? null;
}

/** The first handle for this name that is free or already this person's. */
export async function claimHandle(uid: string, name: string): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const handle = handleFor(name, attempt);
    const created = await handles.create(handleKey(handle), { uid });
    if (created || (await ownerOfHandle(handle)) === uid) return handle;
  }
}
