import 'server-only';
import { randomUUID } from 'node:crypto';
import {
  deleteFiles,
  listFiles,
  readFile,
  saveFile,
} from '@/lib/firebase/files';
import { withLock } from '@/lib/firebase/lock';
import { updateNodes } from '@/lib/firebase/nodes';
import { READ_DEADLINE_MS, withDeadline } from '@/lib/shared/deadline';
import { SEARCH_COPIES } from '@/lib/site/backups/format';
import { type Dated, pack, unpack } from './engine/packing';
import { searchIndex } from './records';

// The copies in Storage, from which a new server starts.

export interface IndexState {
  generation: string;
  stored: Record<string, unknown>;
  began?: number;
}

export const readState = async (): Promise<IndexState> =>
  (await searchIndex.read()) ?? { generation: '', stored: {} };

/** Copies are written, and a generation is ended, only inside this. So no server can store words that were erased. */
export function withCopies<T>(
  work: () => Promise<T>,
  options?: Parameters<typeof withLock>[2],
): Promise<T> {
  return withLock('search-index', work, options);
}

export const endGeneration = (): Promise<void> =>
  updateNodes({ [`${searchIndex.name}/generation`]: randomUUID() });

const pathOf = (key: string): string => `${SEARCH_COPIES}/${key}`;

export async function storedKeys(): Promise<string[]> {
  const files = await listFiles(SEARCH_COPIES);
  return files.map(({ path }) => path.slice(SEARCH_COPIES.length + 1));
}

export async function readCopy(key: string): Promise<Dated | null> {
  const bytes = await withDeadline(readFile(pathOf(key)), READ_DEADLINE_MS);
  return bytes && unpack(bytes);
}

export async function writeCopy(key: string, dated: Dated): Promise<void> {
  await saveFile(pathOf(key), await pack(dated), {
    contentType: 'application/octet-stream',
    cacheControl: 'private, no-store',
  });
  await updateNodes({ [`${searchIndex.name}/stored/${key}`]: true });
}

export async function dropCopy(key: string): Promise<void> {
  await updateNodes({ [`${searchIndex.name}/stored/${key}`]: null });
  await deleteFiles([pathOf(key)]);
}

/** For an index that was begun in this generation. If that has ended, it may hold what has been erased. */
export function keepCopy(
  key: string,
  dated: Dated,
  generation: string,
  patienceMs?: number,
): Promise<void> {
  return withCopies(
    async () => {
      if ((await readState()).generation === generation)
        await writeCopy(key, dated);
    },
    { patienceMs },
  );
}
