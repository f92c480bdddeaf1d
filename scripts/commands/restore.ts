import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Manifest } from '../../lib/site/backups/format';
import { fetchNightly, listNightly } from '../backup/nightly';
import { restoreBackup } from '../backup/restore';
import { verifyBackup } from '../backup/verify';
import { readArguments } from '../operator/arguments';
import { withBackend } from '../operator/connect';

const USAGE = `npm run restore -- DIR [--overwrite]
       npm run restore -- --nightly NAME|latest [--overwrite]
       npm run restore -- --list`;

function beforeWriting(error: Error): never {
  throw new Error(`${error.message} Nothing was written.`);
}

async function check(folder: string): Promise<Manifest> {
  const manifest = await verifyBackup(folder).catch(beforeWriting);
  console.log(
    `The backup of ${manifest.project}, made at ${manifest.createdAt}, is whole.`,
  );
  return manifest;
}

async function restoreNightly(name: string, overwrite: boolean): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'union-restore-'));
  await withBackend(async () => {
    await fetchNightly(name, folder).catch(beforeWriting);
    await restoreBackup(folder, await check(folder), overwrite);
  }).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** Checks a backup, and then makes the site hold what it holds. */
export async function run(args: string[]): Promise<void> {
  const { target, has, valuesOf } = readArguments(args, {
    usage: USAGE,
    takesPath: !args.some((arg) => /^--(list|nightly)\b/.test(arg)),
    flags: ['--overwrite', '--list'],
    options: ['--nightly'],
  });
  if (has('--list')) return withBackend(listNightly);
  const [nightly, another] = valuesOf('--nightly');
  if (another) throw new Error(`Name one backup. Usage: ${USAGE}`);
  if (nightly) await restoreNightly(nightly, has('--overwrite'));
  else {
    const manifest = await check(target);
    await withBackend(
      () => restoreBackup(target, manifest, has('--overwrite')),
      {
        mayCreate: true,
      },
    );
  }
  console.log('The restore is complete.');
}
