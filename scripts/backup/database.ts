import { NODES } from '../../lib/site/records';
import { inBatches } from '../operator/batches';
import { answerOf } from '../operator/patience';
import { childrenOf, everyChild, nodeAt } from '../operator/stored';
import type { Saved } from './format';

type Entry = Saved<'database'>;

async function* knownNode(name: string): AsyncGenerator<Entry> {
  let hasChildren = false;
  for await (const { key, value } of everyChild(name)) {
    hasChildren = true;
    yield { path: `${name}/${key}`, value };
  }
  if (hasChildren) return;
  const leaf = await answerOf('Reading the database', nodeAt(name).get());
  if (leaf.exists()) yield { path: name, value: leaf.val() };
}

/**
 * The SDK cannot list a node's keys without fetching what is under them. So nodes with known names
 * are paged, and any other is found by asking for what lies between two of those, and read whole.
 */
async function* nodesBetween(
  after: string | undefined,
  before: string | undefined,
): AsyncGenerator<Entry> {
  for (;;) {
    let query = nodeAt().orderByKey().limitToFirst(1);
    if (after) query = query.startAfter(after);
    if (before) query = query.endBefore(before);
    const [node] = await childrenOf(query);
    if (!node) return;
    after = node.key;
    if (typeof node.value !== 'object') {
      yield { path: node.key, value: node.value };
      continue;
    }
    for (const [key, value] of Object.entries(node.value ?? {}))
      yield { path: `${node.key}/${key}`, value };
  }
}

export async function* readDatabase(): AsyncGenerator<Entry> {
  let previous: string | undefined;
  for (const { name, passing } of NODES) {
    yield* nodesBetween(previous, name);
    if (!passing) yield* knownNode(name);
    previous = name;
  }
  yield* nodesBetween(previous, undefined);
}

export async function writeDatabase(entries: Entry[]): Promise<void> {
  const changes = entries.map(({ path, value }) => [`/${path}`, value]);
  await answerOf(
    'Writing to the database',
    nodeAt().update(Object.fromEntries(changes)),
  );
}

/** In batches, because Firebase refuses one deletion of a large node. */
export async function clearDatabase(): Promise<void> {
  for await (const entries of inBatches(readDatabase(), 200))
    await writeDatabase(entries.map(({ path }) => ({ path, value: null })));
}
