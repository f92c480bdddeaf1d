import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { answerOf } from '../../lib/firebase/patience';
import { bucketFile } from '../../lib/firebase/stored';
import { counted } from '../../lib/shared/text/counted';
import {
  FILES_FOLDER,
  linesOf,
  type Manifest,
  PARTS,
} from '../../lib/site/backups/format';
import {
  contentsOf,
  type Copied,
  countOf,
  keptBackups,
  PLACES,
  readPiece,
} from '../../lib/site/backups/shelf';
import { inBatches } from '../operator/batches';
import { progress, quoted } from '../operator/progress';
import { checksumOf, partFile } from './part-files';
import { writeBackup } from './save';

// The backups that the site makes by itself.

const NONE = 'This site has not yet made a backup of itself.';

export async function listNightly(): Promise<void> {
  const kept = await keptBackups();
  if (kept.length === 0) console.log(NONE);
  for (const { name, accounts, records, files } of kept)
    console.log(
      `${name}  ${counted(accounts, 'account')}, ${counted(records, 'record')}, ${counted(files, 'file')}`,
    );
}

async function nameOf(asked: string): Promise<string> {
  const names = (await keptBackups()).map(({ name }) => name);
  const name = names.find((each) => asked === 'latest' || each === asked);
  if (name) return name;
  throw new Error(
    names.length === 0
      ? NONE
      : `No backup is named ${quoted(asked)}. Name "latest", or one of these: ${names.join(', ')}.`,
  );
}

async function fetchCopy(folder: string, file: Copied): Promise<void> {
  const [bytes] = await answerOf(
    `Reading the copy of ${quoted(file.name)}`,
    bucketFile(`${PLACES.copies}/${file.copy}`).download(),
    file.size,
  );
  writeFileSync(path.join(folder, FILES_FOLDER, file.sha256), bytes, {
    mode: 0o600,
  });
}

/** Makes an ordinary folder of one, which is then checked and restored like any other. */
export async function fetchNightly(
  asked: string,
  folder: string,
): Promise<void> {
  const name = await nameOf(asked);
  console.log(`Fetching the backup ${name}…`);
  const contents = await contentsOf(name);
  const { pieces, ...facts } = contents;
  const advance = progress('files', countOf(contents, 'files'));
  await writeBackup(folder, async () => {
    const parts = {} as Manifest['parts'];
    for (const part of PARTS) {
      const file = path.join(folder, partFile(part));
      writeFileSync(file, '', { mode: 0o600 });
      for (const piece of pieces.filter((each) => each.part === part)) {
        const records = await readPiece(piece);
        appendFileSync(file, linesOf(records));
        if (part !== 'files') continue;
        for await (const files of inBatches(records as Copied[], 4)) {
          await Promise.all(files.map((each) => fetchCopy(folder, each)));
          advance(files.length);
        }
      }
      parts[part] = {
        records: countOf(contents, part),
        sha256: await checksumOf(file),
      };
    }
    return { ...facts, parts };
  });
}
