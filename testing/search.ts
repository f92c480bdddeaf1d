import fc from 'fast-check';

// Texts, queries, and a plain scan to hold search to. None of it uses search's own code.

const WORDS = [
  ...'the of a light Light delight world worldly pray Praying illumination 300 1300'.split(
    ' ',
  ),
  ...'Γνῶσις γνωσις ⲧⲙⲛ̅ⲧⲉⲣⲟ Qur’an Quran pre-existence preexistence existence José 多马福音的第一章'.split(
    ' ',
  ),
];
const PARTS = ['illumin', 'lumina', 'wor', 'ΓΝΩΣ', 'ⲙⲛⲧ', '福音', '章', 'jose'];

const word = fc.constantFrom(...WORDS);
const gap = fc.constantFrom(' ', ' ', ' ', ', ', '. ', '\n\n', ' — ');

export const anyProse = fc
  .array(fc.tuple(word, gap), { minLength: 1, maxLength: 40, size: 'medium' })
  .map((pieces) => pieces.flat().join('').trim());

const phrase = fc
  .array(word, { minLength: 1, maxLength: 2 })
  .map((words) => `"${words.join(' ')}"`);

export const anyQuery = fc
  .array(fc.oneof(word, fc.constantFrom(...PARTS), phrase), {
    minLength: 1,
    maxLength: 3,
  })
  .map((pieces) => pieces.join(' '));

const plain = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}’-]/gu, '')
    .replaceAll('ς', 'σ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Each phrase is there word for word. So is each number and very short word, and any other is at least part of a word. */
export function scanFinds(query: string, { title = '', text }) {
  const words = ` ${plain(title)} | ${plain(text)} `;
  return query.match(/"[^"]+"|\S+/g).every((piece) => {
    const isWhole = /^("|\d+$|(a|of|the)$)/.test(piece);
    return words.includes(isWhole ? ` ${plain(piece)} ` : plain(piece));
  });
}
