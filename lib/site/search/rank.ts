import MiniSearch from 'minisearch';
import { termOf, WORD, wordsIn } from '@/lib/shared/text/words';

const MOST_RESULTS = 30;
const LEAD_IN = 60;
const EXCERPT_LENGTH = 240;

export interface Searchable {
  kind: 'Page' | 'Glossary' | 'Post';
  href: string;
  title: string;
  text: string;
}

/** Text in pieces, with every second piece a word that was sought. */
export type Highlighted = string[];

export interface SearchResult extends Pick<Searchable, 'kind' | 'href'> {
  title: Highlighted;
  excerpt: Highlighted;
}

function* matches(text: string, terms: string[]): Generator<RegExpExecArray> {
  for (const word of text.matchAll(WORD))
    if (terms.includes(termOf(word[0]) ?? '')) yield word;
}

function highlight(text: string, terms: string[]): Highlighted {
  const pieces: string[] = [];
  let done = 0;
  for (const { 0: word, index } of matches(text, terms)) {
    pieces.push(text.slice(done, index), word);
    done = index + word.length;
  }
  return [...pieces, text.slice(done)];
}

function around(text: string, terms: string[]): string {
  const [first] = matches(text, terms);
  const from = Math.max(0, (first?.index ?? 0) - LEAD_IN);
  const to = from + EXCERPT_LENGTH;
  let part = text.slice(from, to).toWellFormed().replace(/\s+/g, ' ');
  if (from > 0) part = `…${part.replace(/^\S{0,30} /, '')}`;
  return to < text.length ? `${part.replace(/ \S{0,30}$/, '')}…` : part;
}

/** The documents that hold every term, best first. */
export function rank(documents: Searchable[], terms: string[]): SearchResult[] {
  const index = new MiniSearch<Searchable & { id: number }>({
    fields: ['title', 'text'],
    tokenize: wordsIn,
    // The index lasts for one search, so it needs only the words sought.
    processTerm(word) {
      const term = termOf(word);
      return term && terms.includes(term) ? term : null;
    },
  });
  index.addAll(documents.map((document, id) => ({ ...document, id })));
  return index
    .search(terms.join(' '), {
      combineWith: 'AND',
      boost: { title: 4 },
      processTerm: (term) => term,
    })
    .slice(0, MOST_RESULTS)
    .flatMap(({ id }) => documents[id] ?? [])
    .map(({ kind, href, title, text }) => ({
      kind,
      href,
      title: highlight(title, terms),
      excerpt: highlight(around(text, terms), terms),
    }));
}
