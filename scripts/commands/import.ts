import { refuseDuringRestore } from '../backup/unfinished-restore';
import { importExport } from '../import/import';
import { recordsIn } from '../import/layout';
import { readExport } from '../import/read-export';
import { importWordPress, isXml } from '../import/wordpress/import';
import { readArguments } from '../operator/arguments';
import { withBackend } from '../operator/connect';

const USAGE = 'npm run import -- FILE';

/** Adds what a Realtime Database export or a WordPress export holds, and replaces nothing. */
export async function run(args: string[]): Promise<void> {
  const { target, has, valuesOf } = readArguments(args, {
    usage: `${USAGE}\nFor a WordPress export, also: [--dry-run] [--pictures FOLDER_OR_ZIP] [--fetch-pictures] [--author LOGIN=EMAIL]`,
    takesPath: true,
    flags: ['--dry-run', '--fetch-pictures'],
    options: ['--pictures', '--author'],
  });
  if (await isXml(target))
    return importWordPress(target, {
      dryRun: has('--dry-run'),
      fetchPictures: has('--fetch-pictures'),
      pictures: valuesOf('--pictures'),
      authors: valuesOf('--author'),
    });

  // Those options are refused for JSON, lest a dry run be taken for granted.
  readArguments(args, { usage: USAGE, takesPath: true });
  const contents = recordsIn(readExport(target));
  await withBackend(
    () => refuseDuringRestore().then(() => importExport(contents)),
    { mayCreate: true },
  );
}
