import 'server-only';
import * as z from 'zod';
import { deleteFiles } from '@/lib/firebase/files';
import { settings } from '@/lib/platform/config/server';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import type { Paged } from '@/lib/shared/paging';
import { copiedPages } from './copies';
import { databasePages } from './database';
import { FORMAT, type Part, PARTS } from './format';
import {
  contentsSchema,
  Damaged,
  keep,
  PLACES,
  readJson,
  readPiece,
  savePiece,
  shelve,
} from './shelf';
import { accountPages, documentPages } from './sources';
import { thin } from './thinning';

const PIECE_CHARACTERS = 2_000_000;
/** One that has waited longer is begun again, since its date would mislead. */
const STALE_MS = 24 * 3_600_000;

const SOURCES: Record<Part, (after: string) => AsyncIterable<Paged<object>>> = {
  database: databasePages,
  documents: documentPages,
  accounts: accountPages,
  files: copiedPages,
};

/** It lies with the backups and not in the job's data, because a cursor can name someone. */
const progressSchema = z.object({
  contents: contentsSchema,
  /** How many parts are saved, and how far the next has got. */
  saved: z.int(),
  after: z.string(),
  /** How many pieces have been read back. */
  checked: z.int(),
  kept: z.boolean(),
});
type Progress = z.output<typeof progressSchema>;

async function progressSoFar(): Promise<Progress> {
  const found = await readJson(PLACES.progress, progressSchema);
  if (found && Date.parse(found.contents.createdAt) > Date.now() - STALE_MS)
    return found;
  return {
    contents: {
      format: FORMAT,
      project: settings().project.projectId,
      createdAt: new Date().toISOString(),
      pieces: [],
    },
    saved: 0,
    after: '',
    checked: 0,
    kept: false,
  };
}

/** Forgets a backup that is partly made. Its copies of files serve the next. */
export const abandonBackup = (): Promise<void> =>
  deleteFiles([PLACES.progress]);

async function addPiece(
  progress: Progress,
  part: Part,
  stopAt: number,
): Promise<void> {
  const records: object[] = [];
  let characters = 0;
  let after: string | null = null;
  for await (const { items, next } of SOURCES[part](progress.after)) {
    for (const item of items) records.push(item);
    characters += JSON.stringify(items).length;
    if (characters < PIECE_CHARACTERS && Date.now() < stopAt) continue;
    after = next;
    break;
  }
  if (records.length > 0)
    progress.contents.pieces.push(await savePiece(part, records));
  progress.after = after ?? '';
  if (after === null) progress.saved += 1;
}

/** Does the next thing. True if that was the last. */
async function advance(progress: Progress, stopAt: number): Promise<boolean> {
  const part = PARTS[progress.saved];
  const piece = progress.contents.pieces[progress.checked];
  if (part) await addPiece(progress, part, stopAt);
  else if (piece) {
    await readPiece(piece).catch(async (error: unknown) => {
      if (error instanceof Damaged) await abandonBackup();
      throw error;
    });
    progress.checked += 1;
  } else if (!progress.kept) {
    if (await unfinishedRestore())
      throw new Error('A backup is being restored.');
    await keep(progress.contents);
    progress.kept = true;
  } else return thin(stopAt);
  return false;
}

/** Takes a backup further until `stopAt`, and always by something. True once it is saved, read back and kept, and the rest are thinned. */
export async function continueBackup(stopAt: number): Promise<boolean> {
  const progress = await progressSoFar();
  do {
    if (await advance(progress, stopAt)) {
      await abandonBackup();
      return true;
    }
  } while (Date.now() < stopAt);
  await shelve(PLACES.progress, Buffer.from(JSON.stringify(progress)));
  return false;
}
