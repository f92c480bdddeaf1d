import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { progress, quoted } from '../operator/progress';
import {
  FILES_FOLDER,
  FORMAT,
  MANIFEST,
  type Manifest,
  manifestSchema,
  NOUNS,
  type Part,
  PARTS,
} from '../../lib/site/backups/format';
import { checksumOf, partFile, readPart } from './part-files';

function readManifest(folder: string): unknown {
  try {
    return JSON.parse(readFileSync(path.join(folder, MANIFEST), 'utf8'));
  } catch {
    return undefined;
  }
}

async function checkFile(
  file: string,
  expected: string,
  name: string,
): Promise<void> {
  if (!existsSync(file)) throw new Error(`${name} is missing`);
  if ((await checksumOf(file)) !== expected)
    throw new Error(`${name} does not match its checksum`);
}

async function checkPart(
  folder: string,
  part: Part,
  { records, sha256 }: Manifest['parts'][Part],
): Promise<void> {
  const name = partFile(part);
  await checkFile(path.join(folder, name), sha256, name);
  const advance = progress(`${NOUNS[part]}s checked`, records);
  let found = 0;
  for await (const record of readPart(folder, part)) {
    if ('sha256' in record) {
      await checkFile(
        path.join(folder, FILES_FOLDER, record.sha256),
        record.sha256,
        `${FILES_FOLDER}/${record.sha256}, which holds ${quoted(record.name)},`,
      );
    }
    found += 1;
    advance();
  }
  if (found !== records)
    throw new Error(`${name} has ${found} records and should have ${records}`);
}

/** Reads every byte of a backup. It needs no backend, so a refusal cannot follow a write. */
export async function verifyBackup(folder: string): Promise<Manifest> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `${folder} is not a folder. Name the folder that "npm run backup" made, unpacked.`,
    );
  }
  if (!existsSync(path.join(folder, MANIFEST))) {
    throw new Error(
      `${folder} has no ${MANIFEST}, so it is not a backup, or is one that was cut short.`,
    );
  }
  const stored = readManifest(folder);
  const format = (stored as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > FORMAT) {
    throw new Error(
      `This backup is in format ${format}, and this version of the site reads up to format ${FORMAT}. Update the site first.`,
    );
  }

  try {
    const { data: manifest } = manifestSchema.safeParse(stored);
    if (!manifest) throw new Error(`${MANIFEST} cannot be read`);
    for (const part of PARTS)
      await checkPart(folder, part, manifest.parts[part]);
    return manifest;
  } catch (error) {
    throw new Error(
      `The backup in ${folder} is damaged: ${(error as Error).message}.`,
    );
  }
}
