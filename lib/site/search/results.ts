import 'server-only';
import type { Place } from './cursor';
import { excerptOf, marksIn } from './engine/excerpt';
import type { Query } from './engine/query';
import { scan } from './engine/scan';
import { type Doc, WordIndex } from './engine/word-index';
import { bestOf, type Candidate, type Candidates } from './order';
import type { SearchResult } from './schema';
import type { Live } from './source';

const MOST_AT_ONCE = 400;

/** A candidate whose record has just been read, and may be shown. */
export type Hit = Candidate & { doc: Doc; shown: NonNullable<Live['shown']> };

function stillMatches(doc: Doc, query: Query): boolean {
  const alone = new WordIndex();
  alone.put(doc);
  return scan(alone, query).entries.length > 0;
}

/** The index learns here what has gone, or was changed by some way that leaves no trace. */
async function check(candidates: Candidate[], query: Query): Promise<Hit[]> {
  const hits = new Map<Candidate, Hit>();
  await Promise.all(
    [...new Set(candidates.map(({ from }) => from))].map(async (from) => {
      const own = candidates.filter((each) => each.from === from);
      const records = await from.source.read(own.map(({ place }) => place[3]));
      for (const candidate of own) {
        const id = candidate.place[3];
        const { doc, shown } = records.find((each) => each.doc.id === id) ?? {};
        if (!doc) {
          from.index.entries.delete(id);
          continue;
        }
        from.index.put(doc);
        const isSame = from.index.entries.get(id)?.digest === candidate.digest;
        if (shown && (isSame || stillMatches(doc, query)))
          hits.set(candidate, { ...candidate, doc, shown });
      }
    }),
  );
  return candidates.flatMap((candidate) => hits.get(candidate) ?? []);
}

/** The next `wanted` that the reader may see, however many others lie between. */
export async function hitsAmong(
  all: Candidates[],
  query: Query,
  wanted: number,
  after?: Place,
): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (let count = wanted; hits.length < wanted;) {
    const candidates = bestOf(all, count, after);
    hits.push(...(await check(candidates, query)));
    if (candidates.length < count) break;
    after = candidates.at(-1)?.place;
    count = Math.min(count * 2, MOST_AT_ONCE);
  }
  return hits.slice(0, wanted);
}

export function resultOf(
  { from, doc, shown: { title = doc.title, text = doc.text, ...shown } }: Hit,
  query: Query,
): SearchResult {
  const excerpt = excerptOf({ ...doc, text }, query);
  return {
    kind: from.source.kind,
    ...shown,
    title,
    excerpt,
    marks: {
      title: doc.title ? marksIn(title, query) : [],
      excerpt: marksIn(excerpt, query),
    },
  };
}
