import { refuseDuringRestore } from '../backup/unfinished-restore';
import { readArguments } from '../operator/arguments';
import { withBackend } from '../operator/connect';
import { pull } from '../pull/pull';

/** Writes what was edited in the browser into `content/`. */
export async function run(args: string[]): Promise<void> {
  const { has } = readArguments(args, {
    usage: 'npm run pull -- [--dry-run] [--overwrite]',
    flags: ['--dry-run', '--overwrite'],
  });
  await withBackend(async () => {
    await refuseDuringRestore();
    await pull({ dryRun: has('--dry-run'), overwrite: has('--overwrite') });
  });
}
