import 'server-only';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import { readAccounts } from '@/lib/firebase/accounts';
import { readFile } from '@/lib/firebase/files';
import type { Owner } from '@/lib/platform/records/personal';
import { FOLDERS, HOLDINGS } from '@/lib/site/records';
import { downloadTurns } from './records';

async function recordsOf(owner: Owner): Promise<object> {
  const { uid } = owner;
  const records: Record<string, unknown> = {
    account: { uid, ...(await readAccounts([uid])).get(uid) },
  };
  for (const holding of HOLDINGS)
    if (holding.export) records[holding.export] = await holding.read(owner);
  return records;
}

/** One file is held at a time, however many there are. */
async function* zipped(
  records: object,
  paths: string[],
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  function add(name: string, bytes: Uint8Array): Uint8Array[] {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
    return ready.splice(0);
  }

  yield* add('data.json', Buffer.from(JSON.stringify(records, null, 2)));
  for (const path of paths) {
    const bytes = await readFile(path);
    if (bytes) yield* add(path, bytes);
  }
  zip.end();
  yield* ready;
}

/** A ZIP of `data.json` and every file that the person uploaded. */
export async function ownData(owner: Owner): Promise<ReadableStream> {
  await downloadTurns.require(owner.uid, randomUUID());
  const paths = await Promise.all(
    FOLDERS.map((each) => each.filesOf(owner.uid)),
  );
  const chunks = Readable.from(zipped(await recordsOf(owner), paths.flat()), {
    objectMode: false,
  });
  return Readable.toWeb(chunks) as ReadableStream;
}
