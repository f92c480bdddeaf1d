import 'server-only';
import { transactNode } from '@/lib/firebase/nodes';
import type { NodeStore } from './node';

const TIDIED_AT_ONCE = 20;

/** Stores a record that lapses, and clears a few that have, so that the node needs no job. It must be indexed on `until`. */
export async function keepUntil<T extends { id: string; until: number }>(
  store: NodeStore<T>,
  key: string,
  fields: Partial<T>,
): Promise<void> {
  await store.merge(key, fields);
  const lapsed = await store.query({
    orderBy: 'until',
    endAt: { value: Date.now() },
    first: TIDIED_AT_ONCE,
  });
  await Promise.all(
    lapsed.map(({ id }) =>
      transactNode(`${store.name}/${id}`, (now) =>
        Object(now).until > Date.now() ? now : null,
      ),
    ),
  );
}
