import 'server-only';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import * as z from 'zod';
import { entriesOf } from '@/lib/features/clergy/server';
import { credentialsOf } from '@/lib/features/credentials/server';
import { readAccounts } from '@/lib/firebase/accounts';
import { queryDocuments, readDocument } from '@/lib/firebase/documents';
import { listFiles, readFile } from '@/lib/firebase/files';
import type { Child } from '@/lib/firebase/node-query';
import { readValue } from '@/lib/firebase/nodes';
import { requireTurn } from '@/lib/platform/rate-limit/server';
import { LIMITS } from '@/lib/shared/limits';
import {
  chatTracesOf,
  documentsOf,
  foldersOf,
  nodesOf,
  type Owner,
  postsOf,
} from './holdings';

const MOST_DOCUMENTS = 1000;
const whole = z.looseObject({});

const byKey = (children: Child[]): object =>
  Object.fromEntries(children.map(({ key, value }) => [key, value]));

async function writingsOf(uid: string): Promise<object> {
  const posts: Child[] = [];
  for (
    let page = await postsOf(uid);
    page.length > 0;
    page = await postsOf(uid, page.at(-1)?.key)
  )
    posts.push(...page);

  const [messages, likedMessages]: [Child[], string[]] = [[], []];
  let after: string | undefined;
  do {
    const { written, liked, next } = await chatTracesOf(uid, after);
    messages.push(...written);
    likedMessages.push(...liked);
    after = next;
  } while (after);
  return { posts: byKey(posts), messages: byKey(messages), likedMessages };
}

async function recordsOf(owner: Owner): Promise<object> {
  const { uid } = owner;
  const records: Record<string, unknown> = {
    account: { uid, ...(await readAccounts([uid])).get(uid) },
    profile: await readDocument('profiles', uid, whole),
    membership: await readValue(`members/${uid}`),
    ...(await writingsOf(uid)),
    credentials: await credentialsOf(uid),
    clergy: await entriesOf(uid),
  };
  for (const path of nodesOf(uid))
    records[path.replace(`/${uid}`, '')] = (await readValue(path)) ?? undefined;
  for (const [name, filter] of documentsOf(owner)) {
    const found = await queryDocuments(
      name,
      { where: [filter], limit: MOST_DOCUMENTS },
      whole,
    );
    // A report's copy of the words is someone else's.
    records[name] =
      name === 'reports'
        ? found.map(({ text, picture, author, ...own }) => own)
        : found;
  }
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
  const perHour = LIMITS.downloadsPerHour;
  await requireTurn(
    {
      counter: `downloads/${owner.uid}`,
      perHour,
      id: randomUUID(),
    },
    `download your data ${perHour} times`,
  );

  const paths = (await Promise.all(foldersOf(owner.uid).map(listFiles))).flat();
  // A picture's smaller copies lie one folder deeper than the picture.
  const originals = paths.filter((path) => path.split('/').length === 4);
  const chunks = Readable.from(zipped(await recordsOf(owner), originals), {
    objectMode: false,
  });
  return Readable.toWeb(chunks) as ReadableStream;
}
