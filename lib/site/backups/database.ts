import 'server-only';
import { answerOf } from '@/lib/firebase/patience';
import { everyChild, nodeAt, pagesOfChildren } from '@/lib/firebase/stored';
import type { NodeStore } from '@/lib/platform/records/node';
import { NODES } from '@/lib/site/records';
import type { Pages, Saved } from './format';

// The SDK cannot list a node's keys without fetching what is under them. So children whose keys are
// known are paged, and any other is found by asking for what lies between two of those, and read whole.
// A cursor is the path of the last child that has been read.

/** A node whose children may each be too long to read whole, and the node that has their keys. */
const LISTED_IN: Record<string, string> = { roomMessages: 'rooms' };

function recordsIn(
  path: string,
  value: unknown,
  depth: number,
): Saved<'database'>[] {
  if (value === null || value === undefined) return [];
  if (depth <= 0 || typeof value !== 'object') return [{ path, value }];
  return Object.entries(value).flatMap(([key, child]) =>
    recordsIn(`${path}/${key}`, child, depth - 1),
  );
}

async function* between(
  path: string,
  depth: number,
  after?: string,
  before?: string,
): Pages<'database'> {
  // At the top each child is a whole node, so one is enough.
  const pages = path
    ? pagesOfChildren(path, { after, before })
    : pagesOfChildren(undefined, { after, before }, 1);
  const prefix = path && `${path}/`;
  for await (const page of pages)
    yield {
      items: page.flatMap(({ key, value }) =>
        recordsIn(prefix + key, value, depth - 1),
      ),
      next: prefix + page.at(-1)?.key,
    };
}

async function* pagesAt(
  path: string,
  depth: number,
  [at, within]: string[],
): Pages<'database'> {
  if (within) yield* pagesAt(`${path}/${at}`, depth - 1, [within]);
  let previous = at;
  const list = LISTED_IN[path];
  if (list)
    for await (const { key } of everyChild(list, at)) {
      yield* between(path, depth, previous, key);
      yield* pagesAt(`${path}/${key}`, depth - 1, []);
      previous = key;
    }
  if (depth > 0)
    for await (const page of between(path, depth, previous)) {
      yield page;
      previous = page.next ?? undefined;
    }
  // With no children it is missing, or a single value.
  const leaf = previous
    ? null
    : await answerOf('Reading the database', nodeAt(path).get());
  yield { items: recordsIn(path, leaf?.val(), depth), next: path };
}

/** One declared node, as records at its depth. */
export const pagesOfNode = (
  { name, depth }: NodeStore,
  after: string[] = [],
): Pages<'database'> => pagesAt(name, depth, after);

/** Every node, declared or not, but for those that are passing. */
export async function* databasePages(after = ''): Pages<'database'> {
  const [at = '', ...within] = after.split('/');
  let previous = at;
  for (const node of NODES) {
    if (node.name === at && within.length > 0) yield* pagesOfNode(node, within);
    if (node.name <= at) continue;
    yield* between('', 2, previous, node.name);
    if (!node.passing) yield* pagesOfNode(node);
    previous = node.name;
  }
  yield* between('', 2, previous);
}
