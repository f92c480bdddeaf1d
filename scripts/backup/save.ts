import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { settings } from '../../lib/platform/config/server';
import { counted } from '../../lib/shared/text/counted';
import { readAccounts } from './accounts';
import { readDatabase } from './database';
import { readDocuments } from './documents';
import { copyFiles } from './files';
import {
  FILES_FOLDER,
  FORMAT,
  MANIFEST,
  type Manifest,
  NOUNS,
  PARTS,
} from '../../lib/site/backups/format';
import { writePart } from './part-files';
import { refuseDuringRestore } from './unfinished-restore';

/** Marks a folder as this command's own work in progress, and becomes the manifest at the end. */
const UNFINISHED = 'unfinished-backup';

export function requireFreeFolder(folder: string): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (!found || existsSync(path.join(folder, UNFINISHED))) return;
  if (!found.isDirectory())
    throw new Error(`${folder} is a file. Name a new or empty folder.`);
  if (readdirSync(folder).some((entry) => !/^\.|^lost\+found$/.test(entry))) {
    throw new Error(
      `${folder} is not empty. Name a new or empty folder, so that nothing is overwritten.`,
    );
  }
}

/** `fill` writes the parts and the files. Until it has, the folder cannot be taken for a backup. */
export async function writeBackup(
  folder: string,
  fill: () => Promise<Manifest>,
): Promise<void> {
  const mark = path.join(folder, UNFINISHED);
  const files = path.join(folder, FILES_FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(mark, '');
  rmSync(files, { recursive: true, force: true });
  mkdirSync(files);
  writeFileSync(mark, `${JSON.stringify(await fill(), null, 2)}\n`);
  renameSync(mark, path.join(folder, MANIFEST));
}

export async function saveBackup(folder: string): Promise<void> {
  await refuseDuringRestore();
  const createdAt = new Date().toISOString();
  const sources = {
    database: readDatabase(),
    documents: readDocuments(),
    accounts: readAccounts(),
    files: copyFiles(folder),
  };
  await writeBackup(folder, async () => {
    const parts = {} as Manifest['parts'];
    for (const part of PARTS) {
      parts[part] = await writePart(folder, part, sources[part]);
      console.log(`Saved ${counted(parts[part].records, NOUNS[part])}.`);
    }
    const project = settings().project.projectId;
    return { format: FORMAT, project, createdAt, parts };
  });
}
