import { LIMITS } from '@/lib/shared/limits';
import { clip, visible } from '@/lib/shared/text/fold';

/**
 * What a topic is filed under, and its address. Empty if the name has no letter or digit.
 * Latin and Greek lose their accents, as their capitals often do; other scripts need theirs.
 */
export function topicKey(name: string): string {
  const words = visible(name)
    .normalize('NFKD')
    // The Greek iota that is written below a letter has a whole letter for its capital.
    .replace(/['’\u0345]/g, '')
    .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  // By way of capitals, so that ß is ss and each sigma takes the form for its place.
  const key = (words ?? []).join('-').toLowerCase().toUpperCase();
  return clip(key.normalize('NFC'), 100).replace(/-$/, '').toLowerCase();
}

const topicName = (typed: string): string =>
  typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Each topic once, as it was first spelt. */
export function distinctTopics(names: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const name of names) {
    const key = topicKey(name);
    if (key && !byKey.has(key)) byKey.set(key, name);
  }
  return [...byKey.values()];
}

/** With those that were typed, between commas. */
export const withTyped = (topics: string[], typed: string): string[] =>
  distinctTopics([...topics, ...typed.split(',').map(topicName)]);

/** As many of these as a post can have, for names that nobody can be asked to mend. */
export const tidyTopics = (names: string[]): string[] =>
  distinctTopics(
    names.map((name) => clip(topicName(name), LIMITS.topic).trim()),
  ).slice(0, LIMITS.topics);
