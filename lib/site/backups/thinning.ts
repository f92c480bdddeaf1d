import 'server-only';
import { deleteFiles, pageOfFiles } from '@/lib/firebase/files';
import { settings } from '@/lib/platform/config/server';
import { stillWanted } from './schedule';
import {
  contentsOf,
  type Copied,
  keptBackups,
  PLACES,
  readPiece,
} from './shelf';

const LISTED = 1000;
const DELETED_AT_ONCE = 50;

/** A local data folder is spared all but the latest. */
export const keepsHistory = (): boolean => settings().backend !== 'local';

/** Throws if one cannot be read, so that nothing is deleted on a guess. */
async function neededBy(names: string[]): Promise<Set<string>> {
  const needed = new Set<string>();
  const all = await Promise.all(names.map(contentsOf));
  for (const piece of all.flatMap(({ pieces }) => pieces)) {
    const path = `${PLACES.pieces}/${piece.sha256}`;
    if (piece.part === 'files' && !needed.has(path))
      for (const { copy } of (await readPiece(piece)) as Copied[])
        needed.add(`${PLACES.copies}/${copy}`);
    needed.add(path);
  }
  return needed;
}

/** Deletes the backups that the schedule drops, and then what no other needs. False if its time ran out first. */
export async function thin(stopAt: number): Promise<boolean> {
  const all = await keptBackups();
  const wanted = keepsHistory()
    ? stillWanted(all, Date.now())
    : all.slice(0, 1);
  await deleteFiles(
    all.flatMap((each) =>
      wanted.includes(each) ? [] : `${PLACES.kept}/${each.name}`,
    ),
  );

  const needed = await neededBy(wanted.map(({ name }) => name));
  for (const folder of [PLACES.pieces, PLACES.copies]) {
    let after: string | undefined;
    do {
      const { items, next } = await pageOfFiles(folder, LISTED, after);
      const unused = items.flatMap(({ path }) =>
        needed.has(path) ? [] : path,
      );
      while (unused.length > 0) {
        await deleteFiles(unused.splice(0, DELETED_AT_ONCE));
        if (Date.now() >= stopAt) return false;
      }
      after = next ?? undefined;
    } while (after);
  }
  return true;
}
