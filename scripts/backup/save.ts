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
import { count } from '../operator/progress';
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
  type Part,
  type Saved,
} from './format';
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

export async function saveBackup(folder: string): Promise<void> {
  await refuseDuringRestore();
  const createdAt = new Date().toISOString();
  const mark = path.join(folder, UNFINISHED);
  const files = path.join(folder, FILES_FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(mark, '');
  rmSync(files, { recursive: true, force: true });
  mkdirSync(files);

  async function save<P extends Part>(
    part: P,
    source: AsyncIterable<Saved<P>>,
  ): Promise<Manifest['parts'][Part]> {
    const saved = await writePart(folder, part, source);
    console.log(`Saved ${count(saved.records, NOUNS[part])}.`);
    return saved;
  }

  const manifest: Manifest = {
    format: FORMAT,
    project: settings().project.projectId,
    createdAt,
    // On a site in use, a record is then never saved without the newer account or file that it names.
    parts: {
      database: await save('database', readDatabase()),
      documents: await save('documents', readDocuments()),
      accounts: await save('accounts', readAccounts()),
      files: await save('files', copyFiles(folder)),
    },
  };
  writeFileSync(mark, `${JSON.stringify(manifest, null, 2)}\n`);
  renameSync(mark, path.join(folder, MANIFEST));
}
