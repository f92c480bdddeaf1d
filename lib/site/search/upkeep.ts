import 'server-only';
import { pagesOfNodes, updateNodes } from '@/lib/firebase/nodes';
import {
  dropCopy,
  endGeneration,
  keepCopy,
  readCopy,
  readState,
  storedKeys,
  withCopies,
  writeCopy,
} from './copies';
import { isWorthCopying, reconcile } from './indexes';
import { postWords } from './records';
import type { Source } from './source';
import { commentSource } from './sources/comments';
import { eventSource } from './sources/events';
import { everyTextSource } from './sources/library';
import { everyRoomSource } from './sources/messages';
import { posts } from './sources/posts';

const PATIENCE_MS = 15_000;

const everySource = async (): Promise<Source[]> => [
  posts,
  eventSource,
  commentSource,
  ...(await everyTextSource()),
  ...(await everyRoomSource()),
];

async function renew(source: Source): Promise<void> {
  const { key } = source;
  const { generation, stored } = await readState();
  const copy = stored[key] ? await readCopy(key) : null;
  const dated = await reconcile(source, copy?.index);
  if (stored[key] || isWorthCopying(dated.index))
    await keepCopy(key, dated, generation, PATIENCE_MS);
}

/** Takes what was deleted out of the copies, and has every server start from them. Gives how far it got, if time ran out. */
export async function renewFrom(
  first: number,
  stopAt: number,
): Promise<number | undefined> {
  const sources = await everySource();
  for (const [at, source] of [...sources.entries()].slice(first)) {
    if (at > first && Date.now() > stopAt) return at;
    await renew(source);
  }
  await withCopies(
    async () => {
      for (const key of Object.keys((await readState()).stored))
        if (!sources.some((source) => source.key === key)) await dropCopy(key);
      await endGeneration();
    },
    { patienceMs: PATIENCE_MS },
  );
}

/** For a command that has written many records, or some with times in the past, which no search would notice. */
export async function renewIndex(): Promise<void> {
  await renewFrom(0, Infinity);
}

export async function* eraseOldIndex(): AsyncGenerator<void> {
  for await (const page of pagesOfNodes(postWords.name, 100))
    yield await updateNodes(
      Object.fromEntries(
        page.map(({ key }) => [`${postWords.name}/${key}`, null]),
      ),
    );
}

async function eraseFromCopy(key: string, uid: string): Promise<void> {
  const copy = await readCopy(key);
  if (!copy) return dropCopy(key);
  // A post can change hands, so its entry may name an earlier owner.
  if (key === posts.key)
    return writeCopy(key, await reconcile(posts, copy.index));
  const { entries } = copy.index;
  const theirs = [...entries.values()].filter(({ owner }) => owner === uid);
  for (const { id } of theirs) entries.delete(id);
  if (theirs.length > 0) await writeCopy(key, copy);
}

/** Once their records are gone, takes their words out of every index. Yields between steps, each of which can be repeated. */
export async function* eraseFromSearch(uid: string): AsyncGenerator<void> {
  yield* eraseOldIndex();
  await withCopies(
    async () => {
      for (const key of await storedKeys()) await eraseFromCopy(key, uid);
      await endGeneration();
    },
    { holder: uid, patienceMs: PATIENCE_MS },
  );
}
