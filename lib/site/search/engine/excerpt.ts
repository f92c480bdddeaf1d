import { plainProse } from '@/lib/platform/prose/plain';
import type { Span } from '../schema';
import { advance, type Answer, countBits, type Query } from './query';
import type { Doc } from './word-index';
import { bare, SPACELESS_LETTER, type Word, wordsIn } from './words';

const LEAD_IN = 60;
const LENGTH = 240;

/** In a script without spaces, only the letters that were sought. */
function spansIn(text: string, word: Word, query: Query): Span[] {
  const { key, start, end } = word;
  if (!SPACELESS_LETTER.test(key)) return [[start, end]];
  const places: Span[] = [];
  for (const { 0: letter, index } of text
    .slice(start, end)
    .matchAll(/\P{M}\p{M}*/gu))
    for (let count = bare(letter).length; count > 0; count--)
      places.push([start + index, start + index + letter.length]);
  const spans: Span[] = [];
  for (const { 0: found, index } of key.matchAll(query.spaceless))
    spans.push([
      places[index]?.[0] ?? start,
      places[index + found.length - 1]?.[1] ?? end,
    ]);
  return spans;
}

interface Found {
  word: Word;
  answer: Answer;
  /** How many words of the query lead up to here, in order. */
  run: number;
}

function* foundIn(text: string, query: Query): Generator<Found> {
  let state = 0;
  for (const word of wordsIn(text)) {
    const answer = query.answerOf(word.key);
    state = answer ? advance(query, state, 1, answer.start, answer.joined) : 0;
    if (answer) yield { word, answer, run: 32 - Math.clz32(state) };
  }
}

/** A common word is marked only as part of the whole phrase. */
export function marksIn(text: string, query: Query): Span[] {
  const found = [...foundIn(text, query)];
  const spans: Span[] = [];
  found.forEach(({ word, answer }, at) => {
    const inPhrase = found
      .slice(at, at + query.length)
      .some(({ run }) => run === query.length);
    if (!(answer.inside & query.required) && !inPhrase) return;
    for (const [start, end] of spansIn(text, word, query)) {
      const last = spans.at(-1);
      if (last && answer.joined && /^\S{0,2}$/.test(text.slice(last[1], start)))
        last[1] = end;
      else spans.push([start, end]);
    }
  });
  return spans;
}

/** The first place that has the whole phrase, or else the most words of the query close together. */
function bestPlace(text: string, query: Query): number {
  const near: { at: number; answer: Answer }[] = [];
  const wordsAt = (level: 'inside' | 'form'): number =>
    countBits(
      near.reduce((bits, { answer }) => bits | answer[level], 0) &
        query.required,
    );
  let best = { at: 0, worth: 0 };
  for (const { word, answer, run } of foundIn(text, query)) {
    const ends = run === query.length;
    if (!(answer.inside & query.required) && !ends) continue;
    for (const [at] of spansIn(text, word, query)) {
      near.push({ at, answer });
      while (at - (near[0]?.at ?? at) > LENGTH - LEAD_IN * 1.5) near.shift();
      if (ends && answer.form)
        return (near.at(-query.length) ?? near[0])?.at ?? at;
      const worth = wordsAt('inside') + wordsAt('form');
      if (worth > best.worth) best = { at: near[0]?.at ?? at, worth };
    }
  }
  return best.at;
}

/** Parsing a whole post for each result would be most of a search's time. */
function paragraphsAround(
  markdown: string,
  query: Query,
): [plain: string, before: boolean, after: boolean] {
  const source = markdown
    .replace(/\]\([^\s)]{1,2000}\)/g, '](/)')
    .replace(/\[\^[^\s\]]{1,50}\]:?/g, '');
  const at = bestPlace(source, query);
  const from = Math.max(0, source.lastIndexOf('\n\n', at));
  const to = source.indexOf('\n\n', at + LENGTH);
  return [
    plainProse(source.slice(from, to < 0 ? undefined : to)),
    from > 0,
    to >= 0,
  ];
}

export function excerptOf({ text, markdown }: Doc, query: Query): string {
  const [plain, before, after] = markdown
    ? paragraphsAround(text, query)
    : [text, false, false];
  const words = plain.replace(/\s+/g, ' ').trim();
  const from = Math.max(
    0,
    Math.min(bestPlace(words, query) - LEAD_IN, words.length - LENGTH),
  );
  const to = from + LENGTH;
  let part = words
    .slice(from, to)
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  if (from > 0) part = part.replace(/^\S{0,30} /, '');
  if (to < words.length) part = part.replace(/ \S{0,30}$/, '');
  return `${before || from > 0 ? '…' : ''}${part}${after || to < words.length ? '…' : ''}`;
}
