import type { Place } from './cursor';
import type { Matches } from './engine/scan';
import type { WordIndex } from './engine/word-index';
import { KINDS } from './kinds';
import type { Source } from './source';

/** What matched in one index. Any of it may be gone, or hidden from the reader. */
export interface Candidates extends Matches {
  source: Source;
  index: WordIndex;
}

export interface Candidate {
  from: Candidates;
  place: Place;
  /** Of the words that matched. */
  digest: number;
}

const byText = (a: string, b: string): number => (a < b ? -1 : +(a > b));

const compare = (a: Place, b: Place): number =>
  b[0] - a[0] || b[1] - a[1] || byText(a[2], b[2]) || byText(a[3], b[3]);

/** The best `count` after a place, without sorting the rest. */
export function bestOf(
  all: Candidates[],
  count: number,
  after?: Place,
): Candidate[] {
  const best: Candidate[] = [];
  function trim(): Candidate[] {
    best.sort((a, b) => compare(a.place, b.place)).splice(count);
    return best;
  }
  let last: Place | undefined;
  for (const from of all) {
    const { entries, scores, source } = from;
    const { weight } = KINDS[source.kind];
    // The newest tend to come last, and to rank first.
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at];
      const score = (scores[at] ?? 0) + weight;
      if (!entry || (last && score < last[0])) continue;
      const place: Place = [score, entry.at, source.key, entry.id];
      if (after && compare(place, after) <= 0) continue;
      if (last && compare(place, last) > 0) continue;
      if (best.push({ from, place, digest: entry.digest }) === 2 * count)
        last = trim().at(-1)?.place;
    }
  }
  return trim();
}
