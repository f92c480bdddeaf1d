import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '../../lib/firebase/admin';
import { answerOf } from '../../lib/firebase/patience';
import { type BucketFile, bucketFile } from '../../lib/firebase/stored';
import {
  FILES_FOLDER,
  isCopy,
  type Saved,
} from '../../lib/site/backups/format';
import {
  contentOf,
  filePages,
  itemsOf,
  savedFile,
} from '../../lib/site/backups/sources';
import { quoted } from '../operator/progress';

export const listFiles = (): AsyncGenerator<BucketFile> => itemsOf(filePages());

/** A member may delete a picture between its listing and its turn. */
function unlessGone(error: unknown): never[] {
  if (codeOf(error) === 404) return [];
  throw error;
}

/** Each is kept under its checksum, so no stored name has to be a legal one on this computer. */
export async function* copyFiles(
  folder: string,
): AsyncGenerator<Saved<'files'>> {
  for await (const file of listFiles()) {
    const [bytes] = await answerOf<Buffer[]>(
      `Reading ${quoted(file.name)}`,
      file.download().catch(unlessGone),
      Number(file.metadata.size),
    );
    if (!bytes) continue;
    const saved = savedFile(file, contentOf(bytes));
    await writeFile(path.join(folder, FILES_FOLDER, saved.sha256), bytes, {
      mode: 0o600,
    });
    yield saved;
  }
}

/** Files that the backup also holds are replaced later, each in one step. */
export async function clearFiles(
  backup: AsyncIterable<Saved<'files'>>,
): Promise<void> {
  const kept = new Set<string>();
  for await (const { name } of backup) kept.add(name);
  for await (const file of listFiles()) {
    if (kept.has(file.name)) continue;
    await answerOf(
      `Removing ${quoted(file.name)}`,
      file.delete({ ignoreNotFound: true }),
    );
  }
}

export async function writeStoredFile(
  folder: string,
  { name, sha256, size, ...metadata }: Saved<'files'>,
): Promise<void> {
  if (isCopy(name)) return;
  const bytes = await readFile(path.join(folder, FILES_FOLDER, sha256));
  await answerOf(
    `Writing ${quoted(name)}`,
    bucketFile(name).save(bytes, { resumable: false, metadata }),
    size,
  );
}
