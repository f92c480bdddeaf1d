import { answerOf } from '../../lib/firebase/patience';
import { nodeAt } from '../../lib/firebase/stored';
import { databasePages } from '../../lib/site/backups/database';
import type { Saved } from '../../lib/site/backups/format';
import { itemsOf } from '../../lib/site/backups/sources';
import { inBatches } from '../operator/batches';

type Entry = Saved<'database'>;

export const readDatabase = (): AsyncGenerator<Entry> =>
  itemsOf(databasePages());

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
