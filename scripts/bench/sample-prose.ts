import { SHIPPED } from '../../lib/platform/content/content';

const GLOSSARY = SHIPPED.glossary.flatMap(
  ({ meaning }) => meaning.match(/[A-Za-z]+/g) ?? [],
);
const RARE_WORDS = 50_000;
const SYLLABLES = [...'bdklmnprst'].flatMap((first) =>
  [...'aeio'].map((second) => first + second),
);

/** A made-up word, of which the first are the most used. */
export function rareWord(rank: number): string {
  let word = '';
  for (let rest = rank + 2_000; rest > 0; rest = Math.floor(rest / 40))
    word += SYLLABLES[rest % 40];
  return word;
}

/** The glossary's words in turn. Every fourth is a rare one, so that the vocabulary is as large as a real site's. */
export function sampleWords(seed: number, length: number): string[] {
  return Array.from({ length }, (_, at) => {
    if (at % 4 !== 3) return GLOSSARY[(seed * 37 + at) % GLOSSARY.length] ?? '';
    const chance = Math.abs(Math.sin(seed * 1009 + at) * 1e4) % 1;
    return rareWord(Math.floor(RARE_WORDS ** chance));
  });
}

/** 600 words in Markdown, with emphasis in each paragraph and two links. */
export function samplePost(seed: number): string {
  return sampleWords(seed, 600)
    .map((word, at) => {
      if (at % 300 === 50) return `[${word}](/glossary) `;
      if (at % 80 === 20) return `*${word}* `;
      return word + (at % 80 === 79 ? '.\n\n' : ' ');
    })
    .join('');
}
