import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { WordIndex } from './word-index';

/** Raise it with any change to this file or to what a word is. Older copies are then made afresh. */
const FORMAT = 1;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;

type Row = [
  id: string,
  owner: string,
  byline: string,
  at: number,
  digest: number,
  titleWords: number,
  bodyWords: number,
];

interface Heading {
  format: number;
  readAt: number;
  vocabulary: string[];
  rows: Row[];
}

/** An index that has every change from before `readAt`. */
export interface Dated {
  index: WordIndex;
  readAt: number;
}

/** The count of words, their numbers, then the heading. Nothing is kept of an entry that was removed or replaced. */
export function pack({ index, readAt }: Dated): Promise<Buffer> {
  const heading: Heading = { format: FORMAT, readAt, vocabulary: [], rows: [] };
  const renumbered = new Int32Array(index.vocabulary.length).fill(-1);
  const numbers = new Uint32Array(1 + index.size);
  let count = 0;
  for (const entry of index.entries.values()) {
    const { id, owner, byline, at, digest, from, body, to } = entry;
    heading.rows.push([id, owner, byline, at, digest, body - from, to - body]);
    for (let place = from; place < to; place++) {
      const old = index.text[place] ?? 0;
      if (renumbered[old] === -1)
        renumbered[old] =
          heading.vocabulary.push(index.vocabulary[old] ?? '') - 1;
      numbers[++count] = renumbered[old] ?? 0;
    }
  }
  numbers[0] = count;
  return promisify(gzip)(
    Buffer.concat([
      Buffer.from(numbers.buffer, 0, (1 + count) * WORD_BYTES),
      Buffer.from(JSON.stringify(heading)),
    ]),
    { level: 1 },
  );
}

/** Null if it is damaged, or of another format. */
export async function unpack(packed: Buffer): Promise<Dated | null> {
  try {
    const bytes = await promisify(gunzip)(packed, { chunkSize: 2 ** 20 });
    const end = (1 + bytes.readUInt32LE()) * WORD_BYTES;
    const heading: Heading = JSON.parse(bytes.toString('utf8', end));
    if (heading.format !== FORMAT) return null;
    const numbers = new Uint8Array(bytes.subarray(WORD_BYTES, end)).buffer;
    const index = new WordIndex(heading.vocabulary, new Uint32Array(numbers));
    let to = 0;
    for (const [id, owner, byline, at, digest, title, rest] of heading.rows) {
      const from = to;
      const body = from + title;
      to = body + rest;
      index.entries.set(id, { id, owner, byline, at, digest, from, body, to });
    }
    return { index, readAt: heading.readAt };
  } catch {
    return null;
  }
}
