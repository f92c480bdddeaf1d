import 'server-only';
import { queryNodes } from '@/lib/firebase/nodes';

/**
 * The keys of up to two records whose picture's address has this start: enough to tell whether any but one does.
 * The node needs an index on `imageUrl`, so the cost does not grow with it.
 */
export async function keysShowing(
  path: string,
  start: string,
): Promise<string[]> {
  const found = await queryNodes(path, {
    orderBy: 'imageUrl',
    startAt: { value: start },
    endAt: { value: `${start}\uf8ff` },
    first: 2,
  });
  return found.map(({ key }) => key);
}
