import { fetchNightly } from '../backup/nightly';
import { requireFreeFolder, saveBackup } from '../backup/save';
import { verifyBackup } from '../backup/verify';
import { readArguments } from '../operator/arguments';
import { withBackend } from '../operator/connect';

/** Saves the accounts, both databases and all files into a new folder, as they are or as one of the site's own backups has them. */
export async function run(args: string[]): Promise<void> {
  const { target, valuesOf } = readArguments(args, {
    usage: 'npm run backup -- DIR [--nightly NAME|latest]',
    takesPath: true,
    options: ['--nightly'],
  });
  requireFreeFolder(target);
  const [nightly] = valuesOf('--nightly');
  await withBackend(() =>
    nightly ? fetchNightly(nightly, target) : saveBackup(target),
  );
  await verifyBackup(target);
  console.log(
    `The backup is in ${target}. It holds members' private data, so keep it safe.`,
  );
}
