import 'server-only';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import { readAccounts } from '@/lib/firebase/accounts';
import { readFile } from '@/lib/firebase/files';
import { readContent } from '@/lib/platform/content/read';
import type { Owner } from '@/lib/platform/records/personal';
import { FOLDERS, HOLDINGS } from '@/lib/site/records';
import { readablePage } from './readable-page';
import { downloadTurns } from './records';

async function recordsOf(owner: Owner): Promise<Record<string, unknown>> {
  const { uid } = owner;
  const records: Record<string, unknown> = {
    account: { uid, ...(await readAccounts([uid])).get(uid) },
  };
  for (const holding of HOLDINGS)
    if (holding.export) records[holding.export] = await holding.read(owner);
  return records;
}

/** A picture is stored as WebP, under the name that it came with. */
function trueName(path: string, bytes: Buffer): string {
  const webp = /^RIFF.{4}WEBP$/s.test(bytes.toString('latin1', 0, 12));
  return webp ? `${path.replace(/\.[a-z]\w{1,3}$/i, '')}.webp` : path;
}

/** One file is held at a time, however many there are. */
async function* zipped(
  records: Record<string, unknown>,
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
  const names = new Map<string, string>();
  for (const path of paths) {
    const bytes = await readFile(path);
    if (!bytes) continue;
    const name = trueName(path, bytes);
    names.set(path, name);
    yield* add(name, bytes);
  }
  const { community } = await readContent();
  yield* add(
    'index.html',
    Buffer.from(readablePage(records, names, community.name)),
  );
  zip.end();
  yield* ready;
}

/** A ZIP of `index.html`, `data.json` and every file that the person uploaded. */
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
