import 'server-only';
import { AsyncLocalStorage } from 'node:async_hooks';

const guards = new AsyncLocalStorage<(() => Promise<void>) | undefined>();

/** Every record or file that `work` writes, however deep in it, waits for `guard`, which may refuse. */
export function guarded<T>(
  guard: () => Promise<void>,
  work: () => Promise<T>,
): Promise<T> {
  return guards.run(guard, work);
}

/** For the site's own work, which goes on whoever set it off. */
export function unguarded<T>(work: () => Promise<T>): Promise<T> {
  return guards.run(undefined, work);
}

export async function beforeWrite(): Promise<void> {
  await guards.getStore()?.();
}
