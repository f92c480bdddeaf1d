import 'server-only';
import { randomUUID } from 'node:crypto';
import { type DocumentWrite, writeDocuments } from '@/lib/firebase/documents';
import { type Changes, updateNodes } from '@/lib/firebase/nodes';
import { beforeWrite } from '@/lib/firebase/write-guard';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';

export type Home = 'firestore' | 'database';

/** An event, which is stored in the same commit as its cause. A job's `after` makes one. */
export interface Sequel {
  document: DocumentWrite;
  nodes: Changes;
  /** Does the work once it has been stored. It never fails: what is left is done later. */
  follow: (home: Home) => Promise<void>;
}

export async function followAll(sequels: Sequel[], home: Home): Promise<void> {
  await Promise.all(sequels.map((sequel) => sequel.follow(home)));
}

/** Stores an event whose cause writes nothing. */
export async function emit(sequel: Sequel): Promise<void> {
  await writeDocuments([sequel.document]);
  await sequel.follow('firestore');
}

const together = (changes: Changes, sequels: Sequel[]): Changes =>
  Object.assign({}, changes, ...sequels.map(({ nodes }) => nodes));

/** Writes to the Realtime Database, all or nothing. */
export async function writeNodes(
  changes: Changes,
  ...sequels: Sequel[]
): Promise<void> {
  await beforeWrite();
  await updateNodes(together(changes, sequels));
  await followAll(sequels, 'database');
}

/** The same for what the public can see. Open feeds are told to look again in the same step. */
export async function writePublicly(
  changes: Changes,
  ...sequels: Sequel[]
): Promise<void> {
  await beforeWrite();
  await updateNodes({
    ...together(changes, sequels),
    feedVersion: randomUUID(),
  });
  refreshPublicPages();
  await followAll(sequels, 'database');
}
