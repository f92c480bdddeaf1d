import type { Member } from '@/lib/platform/identity/schema';
import { advance, type Answer, countBits, type Query } from './query';
import type { Entry, WordIndex } from './word-index';
import { keysIn } from './words';

/** A score depends on the record alone, so a page's place in the list holds, and tells nothing of other records. */
const POINTS = {
  phraseInTitle: 400,
  phraseInText: 250,
  /** These are shared among the words of the query. */
  wordInTitle: 100,
  wordInByline: 45,
  word: 20,
  nothingElseInTitle: 40,
  eachRepeat: 1,
};
const MOST_REPEATS = 8;

/** For each word of a vocabulary. `held` repeats each answer's `inside`, in a form that is quick to read. */
interface Answers {
  held: Int32Array;
  answers: (Answer | undefined)[];
}

function answersIn(vocabulary: string[], { answerOf }: Query): Answers {
  const answers = vocabulary.map(answerOf);
  const held = new Int32Array(answers.length);
  for (let at = 0; at < held.length; at++) held[at] = answers[at]?.inside ?? 0;
  return { held, answers };
}

/** The words of the query that a stretch of text holds. Most records get no further than this. */
function heldIn(
  held: Int32Array,
  text: Uint32Array,
  from: number,
  to: number,
): number {
  let bits = 0;
  for (let at = from; at < to; at++) bits |= held[text[at] ?? 0] ?? 0;
  return bits;
}

/** What a title or a body holds of a query. */
class Tally {
  inside = 0;
  start = 0;
  form = 0;
  same = 0;
  /** The last words of the quoted phrases that are there. */
  quoted = 0;
  /** The whole query is there, in order. */
  inOrder = false;
  count = 0;

  read(
    query: Query,
    { held, answers }: Answers,
    text: Uint32Array,
    from: number,
    to: number,
  ): this {
    this.inside = this.start = this.form = this.same = 0;
    this.quoted = this.count = 0;
    let quoting = 0;
    let following = 0;
    let followed = 0;
    for (let at = from; at < to; at++) {
      const word = text[at] ?? 0;
      const answer = held[word] ? answers[word] : undefined;
      if (!answer) {
        quoting = following = 0;
        continue;
      }
      const { inside, start, form, same, joined } = answer;
      this.inside |= inside;
      this.start |= start;
      this.form |= form;
      this.same |= same;
      if (start & query.required) this.count++;
      quoting = advance(query, quoting, query.opens, same, joined);
      following = advance(query, following, 1, start, joined);
      this.quoted |= quoting & query.closes;
      followed |= following;
    }
    this.inOrder = query.length > 1 && followed >> (query.length - 1) === 1;
    return this;
  }
}

export interface Matches {
  entries: Entry[];
  scores: number[];
}

/** Every entry that matches. `owners` gives their present names, and leaves out those who are not in good standing. */
export function scan(
  { vocabulary, text, entries }: WordIndex,
  query: Query,
  owners?: Map<string, Pick<Member, 'displayName' | 'status'> | null>,
): Matches {
  const { required, closes } = query;
  const matches: Matches = { entries: [], scores: [] };
  const answers = answersIn(vocabulary, query);
  const known = answers.held.reduce((bits, each) => bits | each, 0);
  if (!owners && (known & required) !== required) return matches;

  const nobody = new Tally();
  const bylines = new Map<string, Tally>();
  function bylineOf({ owner, byline }: Entry): Tally {
    if (!byline) return nobody;
    const name = owners?.get(owner)?.displayName ?? byline;
    let tally = bylines.get(name);
    if (!tally) {
      const keys = keysIn(name);
      const places = Uint32Array.from(keys.keys());
      tally = new Tally().read(
        query,
        answersIn(keys, query),
        places,
        0,
        keys.length,
      );
      bylines.set(name, tally);
    }
    return tally;
  }

  const sought = countBits(required);
  const share = (bits: number): number => countBits(bits & required) / sought;
  const [title, body] = [new Tally(), new Tally()];
  for (const entry of entries.values()) {
    const by = bylineOf(entry);
    const held = heldIn(answers.held, text, entry.from, entry.to) | by.inside;
    if ((held & required) !== required) continue;
    title.read(query, answers, text, entry.from, entry.body);
    body.read(query, answers, text, entry.body, entry.to);
    if ((title.quoted | body.quoted | by.quoted) !== closes) continue;
    if ((owners?.get(entry.owner)?.status ?? 'active') !== 'active') continue;
    const titleWords = Math.max(1, entry.body - entry.from);
    const score =
      (title.inOrder
        ? POINTS.phraseInTitle
        : body.inOrder || by.inOrder
          ? POINTS.phraseInText
          : 0) +
      (POINTS.wordInTitle * (share(title.start) + share(title.form))) / 2 +
      (POINTS.nothingElseInTitle * title.count) / titleWords +
      POINTS.wordInByline * share(by.form) +
      POINTS.word *
        (share(title.start | body.start | by.start) +
          share(title.form | body.form | by.form) +
          share(title.same | body.same | by.same) / 2) +
      POINTS.eachRepeat * Math.min(body.count, MOST_REPEATS);
    matches.entries.push(entry);
    matches.scores.push(Math.round(score));
  }
  return matches;
}
