import { likeEntries } from '../../lib/features/chat/index-likes';
import { updateNodes } from '../../lib/firebase/nodes';
import { counted } from '../../lib/shared/text/counted';
import { renewIndex } from '../../lib/site/search/upkeep';
import { inBatches } from '../operator/batches';
import { progress, quoted } from '../operator/progress';
import { addPost, placedPost } from './add-post';
import type { Contents, Kind, Source } from './layout';
import { entriesFor, standingOf } from './ledger';
import { prepare, type Prepared } from './prepare';

const NOUNS: Record<Kind, string> = { blogPosts: 'post', messages: 'message' };

const REASONS = {
  different:
    'the site already has a record with this key, and it is kept, though the file differs',
  deleted: 'it was imported before, and has since been deleted on the site',
};

const nameOf = ({ kind, key }: Source | Prepared): string =>
  `${NOUNS[kind]} ${quoted(key)}`;

function skip(record: Source | Prepared, reason: string): void {
  console.log(`Skipped ${nameOf(record)}: ${reason}.`);
}

function usable(sources: Source[]): Prepared[] {
  const records = new Map<string, Prepared>();
  for (const source of sources) {
    const record = prepare(source);
    if (typeof record === 'string') skip(source, record);
    else if (records.has(record.id))
      skip(source, 'an earlier record in the file has the same id');
    else records.set(record.id, record);
  }
  return [...records.values()];
}

/** Of two posts with one title, the older gets the plain address. */
function oldestFirst(posts: Prepared[]): Prepared[] {
  return posts
    .map((post) => ({ post, at: placedPost(post.id, post.fields).sortKey }))
    .sort((a, b) => (a.at < b.at ? -1 : 1))
    .map(({ post }) => post);
}

async function add(kind: Kind, records: Prepared[]): Promise<void> {
  if (kind === 'blogPosts') for (const post of records) await addPost(post);
  else if (records.length > 0)
    await updateNodes(
      Object.assign(
        likeEntries(
          records.map(({ id, fields }) => ({ key: id, value: fields })),
        ),
        ...records.map(entriesFor),
      ),
    );
}

/** Gives the number of records that could be read. */
async function importKind(kind: Kind, sources: Source[]): Promise<number> {
  const found = usable(sources);
  const records = kind === 'blogPosts' ? oldestFirst(found) : found;
  const advance = progress(`${NOUNS[kind]}s`, records.length);
  let added = 0;
  let present = 0;

  for await (const batch of inBatches(records, 50)) {
    const standings = await Promise.all(batch.map(standingOf));
    const fresh = batch.filter((_, at) => standings[at] === 'new');
    await add(kind, fresh);
    added += fresh.length;
    for (const [at, record] of batch.entries()) {
      const standing = standings[at];
      if (standing === 'present') present += 1;
      if (standing === 'different' || standing === 'deleted')
        skip(record, REASONS[standing]);
      if (standing === 'new' && record.notes.length > 0)
        console.log(`Imported ${nameOf(record)}: ${record.notes.join('; ')}.`);
    }
    advance(batch.length);
  }
  console.log(
    `${counted(sources.length, NOUNS[kind])}: ${added} imported, ${present} already there, ${sources.length - added - present} skipped.`,
  );
  return records.length;
}

export async function importExport({
  records,
  others,
}: Contents): Promise<void> {
  for (const name of others) {
    console.log(
      `Skipped the node ${quoted(name)}: only the records under blogPosts and messages are imported.`,
    );
  }
  let readable = 0;
  for (const kind of ['blogPosts', 'messages'] as const) {
    const sources = records.filter((record) => record.kind === kind);
    if (sources.length > 0) readable += await importKind(kind, sources);
  }
  if (readable === 0) throw new Error('No record in the file could be used.');
  await renewIndex();
}
