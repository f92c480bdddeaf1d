import { foldedWords } from '@/lib/shared/text/fold';
import { libraryPath, type Numbering, type Span, spanAt } from './span';

/** As much of a text as it takes to know a citation of it. */
export interface Citable extends Numbering {
  id: string;
  /** Its title comes last. */
  names: string[];
  /** The manuscript whose pages number it, such as II. */
  codex: string;
}

export interface Citation {
  /** As it was written. */
  text: string;
  href: string;
  id: string;
  span: Span;
}

/** Splits words at their citations. */
export type Finder = (words: string) => (string | Citation)[];

const MOST_CITATIONS = 500;

const SPACE = String.raw`[^\S\n]`;

/** What may stand between a name and its number: "Thomas, saying 77", or a manuscript's numeral, as in "Ap. John II, 2". */
export const BETWEEN = String.raw`(?:,?${SPACE}{1,3}(?:(?:sayings?|logi(?:on|a)|log\.|chapters?|ch\.|pages?|pp?\.|(?<codex>[IVX]{1,4}),?)${SPACE}|§§?${SPACE}?)|${SPACE}{1,3})`;

export const NUMBER = String.raw`\d{1,5}(?:[:.]\d{1,3})?(?:[-–]\d{1,5}(?:[:.]\d{1,3})?)?`;

const MONTH =
  'January|February|March|April|May|June|July|August|September|October|November|December';

/** What makes a number part of a time, a date, a sum or a longer word. */
const NOT_A_PASSAGE = new RegExp(
  String.raw`^(?:${SPACE}?(?:[apAP]\.?[mM]\b|o['’]clock|%|(?:${MONTH}|years?|days?|hours?|minutes?|times)\b)|[-–:./]\d|,\d{3}\b|(?![a-c]\b)[\p{sc=Latin}\p{N}_@])`,
  'u',
);
const TIME_OF_DAY = /^[012]?\d[:.](?:00|15|30|45)(?!\d)/;

const GENRE =
  'gospel|acts|apocalypse|apocryphon|book|epistle|infancy|letter|revelation|testament';

/** What makes a name that of another work: "1 John", "Acts of Thomas". */
const OTHER_WORK = new RegExp(
  String.raw`(?:(?<![\w:.–-])(?:[123]|I{1,3}|1st|2nd|3rd|First|Second|Third|Infancy|Ap\.|Apoc\.|Inf\.|Ep\.)|(?<genre>Infancy Gospel|${GENRE.replace(/\b\w/g, (letter) => letter.toUpperCase())})(?: of| according to))${SPACE}$`,
);

/** Names that differ only in case, accents, spaces and full stops are one name. */
export const nameKey = (name: string): string => foldedWords(name).join('');

/** The source of a pattern, for the flags `iu`, that matches any of the names. */
export function namesPattern(texts: Citable[]): string {
  const names = texts
    .flatMap(({ names }) => names.filter(nameKey))
    .sort((one, other) => other.length - one.length)
    .map(
      (name) =>
        name
          .split(/[\s.]+/)
          .filter(Boolean)
          .map((word) => word.replace(/[$()*+?[\\\]^{|}]/g, '\\$&'))
          .join(`(?:\\.|${SPACE}){0,4}`)
          .replace(/['’]/g, "['’]") + (name.endsWith('.') ? '\\.?' : ''),
    );
  return names.join('|') || '(?!)';
}

function isAnotherWork(before: string, { names }: Citable): boolean {
  const other = OTHER_WORK.exec(before);
  const genre = other?.groups?.genre?.toLowerCase();
  if (!genre) return other !== null;
  const own = names.join().toLowerCase();
  return genre === 'gospel' && !own.includes(genre)
    ? new RegExp(GENRE).test(own)
    : !own.includes(genre);
}

/** Whatever is in doubt stays text, as does a passage that the library lacks. */
export function citationFinder(texts: Citable[]): Finder {
  const byName = new Map<string, Citable>();
  // A name that was given to one text outranks the title of another.
  for (const part of [[-1], [0, -1]])
    for (const text of texts)
      for (const name of text.names.slice(...part))
        byName.set(nameKey(name), text);
  const pattern = new RegExp(
    String.raw`(?<![\p{Cased}\p{N}/@])(?<name>${namesPattern(texts)})${BETWEEN}(?<number>${NUMBER})`,
    'giu',
  );

  function citationOf(
    { 0: written, groups = {} }: RegExpExecArray,
    before: string,
    after: string,
  ): Citation | null {
    const { name = '', number = '', codex } = groups;
    const text = byName.get(nameKey(name));
    if (!text || NOT_A_PASSAGE.test(after) || isAnotherWork(before, text))
      return null;
    if (codex && codex !== text.codex) return null;
    // "Please mark 3 of them" cites nothing.
    const isCommonWord = /^\p{Ll}+$/u.test(name) && !text.names.includes(name);
    if (isCommonWord && !number.includes(':')) return null;
    if (!text.chapters && !codex && TIME_OF_DAY.test(number)) return null;
    const span = spanAt(text, number);
    if (!span || span[0] === 0) return null;
    const address = text.chapters
      ? number.replaceAll('.', ':').replace('–', '-')
      : [...new Set(span)].join('-');
    return {
      text: written + (/^[a-c]\b/.exec(after)?.[0] ?? ''),
      href: libraryPath(text.id, address),
      id: text.id,
      span,
    };
  }

  return (words) => {
    const pieces: (string | Citation)[] = [];
    let done = 0;
    for (const match of words.matchAll(pattern)) {
      if (pieces.length >= 2 * MOST_CITATIONS) break;
      const { index } = match;
      const end = index + match[0].length;
      const citation = citationOf(
        match,
        words.slice(Math.max(done, index - 40), index),
        words.slice(end, end + 12),
      );
      if (!citation) continue;
      pieces.push(words.slice(done, index), citation);
      done = index + citation.text.length;
    }
    return [...pieces, words.slice(done)].filter(Boolean);
  };
}

export const citationsIn = (words: string, find: Finder): Citation[] =>
  find(words).filter((piece) => typeof piece !== 'string');
