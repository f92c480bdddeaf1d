import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { inBatches } from '../operator/batches';
import { progress } from '../operator/progress';
import {
  linesOf,
  type Manifest,
  NOUNS,
  type Part,
  RECORD_SCHEMAS,
  type Saved,
} from '../../lib/site/backups/format';

export const partFile = (part: Part): string => `${part}.jsonl`;

export async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

export async function writePart<P extends Part>(
  folder: string,
  part: P,
  source: AsyncIterable<Saved<P>>,
): Promise<Manifest['parts'][Part]> {
  const advance = progress(`${NOUNS[part]}s`);
  const hash = createHash('sha256');
  const file = await open(path.join(folder, partFile(part)), 'w', 0o600);
  let records = 0;
  try {
    for await (const batch of inBatches(source, 50)) {
      const lines = linesOf(batch);
      await file.appendFile(lines);
      hash.update(lines);
      records += batch.length;
      advance(batch.length);
    }
    await file.sync();
  } finally {
    await file.close();
  }
  return { records, sha256: hash.digest('hex') };
}

/** Not `readline`, which also breaks at the Unicode separators that JSON leaves inside strings. */
async function* linesIn(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = (chunk as string).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

export async function* readPart<P extends Part>(
  folder: string,
  part: P,
): AsyncGenerator<Saved<P>> {
  let number = 0;
  for await (const line of linesIn(path.join(folder, partFile(part)))) {
    number += 1;
    let record: unknown;
    try {
      record = RECORD_SCHEMAS[part].parse(JSON.parse(line));
    } catch {
      throw new Error(`line ${number} of ${partFile(part)} is not a record`);
    }
    yield record as Saved<P>;
  }
}
