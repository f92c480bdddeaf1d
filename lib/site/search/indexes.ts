import 'server-only';
import { type IndexState, keepCopy, readCopy } from './copies';
import type { Dated } from './engine/packing';
import { WordIndex } from './engine/word-index';
import type { Source } from './source';

// The indexes that this server holds. It has no processor between requests, so each search brings them up to date.

/** Reading this many words from the records takes about as long as fetching a copy. */
const WORTH_A_COPY = 20_000;
const WORDS_A_RECORD = 20;

interface Held extends Dated {
  /** The `weightOf` its stored copy. */
  kept: number;
}

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as {
  searchIndexes?: { generation: string; held: Map<string, Promise<Held>> };
};

const weightOf = ({ size, entries }: WordIndex): number =>
  size + entries.size * WORDS_A_RECORD;

export const isWorthCopying = (index: WordIndex, kept = 0): boolean =>
  weightOf(index) - kept > WORTH_A_COPY;

/** Makes an index hold what the source holds, and nothing else. What is unchanged costs only its reading. */
export async function reconcile(
  source: Source,
  index = new WordIndex(),
): Promise<Dated> {
  const readAt = Date.now();
  const gone = new Set(index.entries.keys());
  for await (const docs of source.all())
    for (const doc of docs) {
      index.put(doc);
      gone.delete(doc.id);
    }
  for (const id of gone) index.entries.delete(id);
  return { index, readAt };
}

async function open(source: Source, { stored }: IndexState): Promise<Held> {
  const copy =
    Boolean(stored[source.key]) &&
    (await readCopy(source.key).catch(() => null));
  return copy
    ? { ...copy, kept: weightOf(copy.index) }
    : { ...(await reconcile(source)), kept: 0 };
}

function heldFor(source: Source, state: IndexState): Promise<Held> {
  const { generation } = state;
  if (shared.searchIndexes?.generation !== generation)
    shared.searchIndexes = { generation, held: new Map() };
  const { held } = shared.searchIndexes;
  let opening = held.get(source.key);
  if (!opening) {
    opening = open(source, state);
    held.set(source.key, opening);
    opening.catch(() => held.delete(source.key));
  }
  return opening;
}

/** It has every record that was written before this call. It may also have some that are gone. */
export async function indexOf(
  source: Source,
  state: IndexState,
): Promise<WordIndex> {
  if (source.passing) return (await reconcile(source)).index;
  const askedAt = Date.now();
  const held = await heldFor(source, state);
  if (!source.since) return (await reconcile(source, held.index)).index;
  for await (const docs of source.since(Math.min(held.readAt, askedAt)))
    for (const doc of docs) held.index.put(doc);
  held.readAt = askedAt;
  return held.index;
}

/** Stores those that have outgrown their copies, for the next server. A failure costs that server time, and no more. */
export async function keepCopies(
  sources: Source[],
  { generation }: IndexState,
): Promise<void> {
  const indexes = shared.searchIndexes;
  if (indexes?.generation !== generation) return;
  const due: [string, Held][] = [];
  for (const { key } of sources.filter(({ since }) => since)) {
    const held = await indexes.held.get(key)?.catch(() => undefined);
    if (!held || !isWorthCopying(held.index, held.kept)) continue;
    held.kept = weightOf(held.index);
    due.push([key, held]);
  }
  try {
    for (const [key, held] of due) await keepCopy(key, held, generation, 0);
  } catch (error) {
    console.warn('The search index was not stored:', error);
  }
}
