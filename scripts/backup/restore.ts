import { setTimeout as pause } from 'node:timers/promises';
import { settings } from '../../lib/platform/config/server';
import {
  markRestore,
  unfinishedRestore,
} from '../../lib/platform/records/restore-mark';
import { counted } from '../../lib/shared/text/counted';
import { abandonBackup } from '../../lib/site/backups/making';
import { holdRestoredWork } from '../../lib/site/jobs/sweep';
import { renewIndex } from '../../lib/site/search/upkeep';
import { inBatches } from '../operator/batches';
import { progress } from '../operator/progress';
import { clearAccounts, readAccounts, writeAccounts } from './accounts';
import { clearDatabase, readDatabase, writeDatabase } from './database';
import { clearDocuments, readDocuments, writeDocuments } from './documents';
import { clearFiles, listFiles, writeStoredFile } from './files';
import {
  type Manifest,
  NOUNS,
  type Part,
  type Saved,
} from '../../lib/site/backups/format';
import { readPart } from './part-files';
import { forgetWishes, honourWishes, setWishesAside } from './wishes';

/** The local backend answers for Auth and Firestore up to this long before it has saved them. */
const LOCAL_SAVE_MS = 1_000;

/** What readers meet first. It waits for the addresses and member records that it depends on. */
const SHOWN = /^(blogPosts|messages|roomMessages|feedVersion)(\/|$)/;

async function requireEmptySite(): Promise<void> {
  const sources: [Part, AsyncIterator<unknown>][] = [
    ['accounts', readAccounts()],
    ['documents', readDocuments()],
    ['database', readDatabase()],
    ['files', listFiles()],
  ];
  for (const [part, source] of sources) {
    if ((await source.next()).done) continue;
    throw new Error(
      `This site already has ${NOUNS[part]}s, so nothing was restored. To replace all that it holds, back it up with "npm run backup -- DIR", and then run this command again with --overwrite.`,
    );
  }
}

async function* databaseInOrder(
  folder: string,
): AsyncGenerator<Saved<'database'>> {
  for (const shown of [false, true]) {
    for await (const entry of readPart(folder, 'database'))
      if (SHOWN.test(entry.path) === shown) yield entry;
  }
}

async function clearSite(folder: string): Promise<void> {
  console.log('Removing what the site holds…');
  // Profiles and posts go before the member records that keep a suspended member's out of sight.
  await clearDocuments();
  await clearDatabase();
  await clearFiles(readPart(folder, 'files'));
  await clearAccounts(readPart(folder, 'accounts'));
}

async function writeSite(folder: string, { parts }: Manifest): Promise<void> {
  async function restore<P extends Part>(
    part: P,
    batchSize: number,
    write: (batch: Saved<P>[]) => Promise<unknown>,
    source: AsyncIterable<Saved<P>> = readPart(folder, part),
  ): Promise<void> {
    const advance = progress(`${NOUNS[part]}s`, parts[part].records);
    for await (const batch of inBatches(source, batchSize)) {
      await write(batch);
      advance(batch.length);
    }
    console.log(`Restored ${counted(parts[part].records, NOUNS[part])}.`);
  }

  await restore('accounts', 100, writeAccounts);
  await restore('files', 4, (files) =>
    Promise.all(files.map((file) => writeStoredFile(folder, file))),
  );
  await restore('database', 500, writeDatabase, databaseInOrder(folder));
  await restore('documents', 200, writeDocuments);
}

/** Each record is written whole and under its own key, so a second run finishes an interrupted one. */
export async function restoreBackup(
  folder: string,
  manifest: Manifest,
  overwrite: boolean,
): Promise<void> {
  const backup = manifest.createdAt;
  const mark = await unfinishedRestore();
  const resumed = mark?.backup === backup ? mark : undefined;
  if (resumed) console.log('Finishing a restore that was interrupted.');
  else if (!overwrite) await requireEmptySite();
  // After an interrupted restore, the site no longer shows them.
  if (!mark) await setWishesAside();

  if (overwrite || resumed?.stage === 'clearing') {
    await markRestore({ backup, stage: 'clearing' });
    await clearSite(folder);
    await untilSaved();
  }
  await markRestore({ backup, stage: 'writing' });
  await writeSite(folder, manifest);
  await honourWishes();
  await holdRestoredWork();
  // Half of it would be of the site that has just been replaced.
  await abandonBackup();
  await renewIndex();
  await untilSaved();
  await markRestore(null);
  await forgetWishes();
}

async function untilSaved(): Promise<void> {
  if (settings().backend === 'local') await pause(LOCAL_SAVE_MS);
}
