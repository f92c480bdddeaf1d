import type { Command } from '@tiptap/pm/state';

interface Accent {
  name: string;
  mark: string;
  /** A letter takes one mark of each rank, and Unicode composes them only in this order. */
  rank: number;
  /** The letter that its key shows it on. */
  on: string;
}

export interface Alphabet {
  name: string;
  lang: string;
  letters: string[];
  accents: Accent[];
}

export const ALPHABETS: [Alphabet, Alphabet] = [
  {
    name: 'Greek',
    lang: 'grc',
    letters: [...'αβγδεζηθικλμνξοπρσςτυφχψω'],
    accents: [
      { name: 'Smooth breathing', mark: '\u0313', rank: 0, on: 'α' },
      { name: 'Rough breathing', mark: '\u0314', rank: 0, on: 'α' },
      { name: 'Diaeresis', mark: '\u0308', rank: 0, on: 'ι' },
      { name: 'Acute', mark: '\u0301', rank: 1, on: 'α' },
      { name: 'Grave', mark: '\u0300', rank: 1, on: 'α' },
      { name: 'Circumflex', mark: '\u0342', rank: 1, on: 'α' },
      { name: 'Iota subscript', mark: '\u0345', rank: 2, on: 'α' },
    ],
  },
  {
    name: 'Coptic',
    lang: 'cop',
    letters: [...'ⲁⲃⲅⲇⲉⲋⲍⲏⲑⲓⲕⲗⲙⲛⲝⲟⲡⲣⲥⲧⲩⲫⲭⲯⲱϣϥϧϩϫϭϯ'],
    accents: [
      { name: 'Diaeresis', mark: '\u0308', rank: 0, on: 'ⲓ' },
      { name: 'Stroke', mark: '\u0305', rank: 1, on: 'ⲛ' },
      { name: 'Jinkim', mark: '\u0300', rank: 1, on: 'ⲛ' },
    ],
  },
];

const rankOf = (mark: string): number =>
  ALPHABETS.flatMap(({ accents }) => accents).find((it) => it.mark === mark)
    ?.rank ?? -1;

/** The letter with this mark, or without it if it had it. */
export function accented(letter: string, mark: string): string {
  const [base, ...had] = letter.normalize('NFD');
  const kept = had.filter((each) => rankOf(each) !== rankOf(mark));
  if (!had.includes(mark)) kept.push(mark);
  kept.sort((a, b) => rankOf(a) - rankOf(b));
  return [base, ...kept].join('').normalize('NFC');
}

export const typeLetter =
  (letter: string): Command =>
  ({ tr }, dispatch) => {
    dispatch?.(tr.insertText(letter).scrollIntoView());
    return true;
  };

/** Marks the letter before the cursor. */
export const accentLetter =
  (mark: string): Command =>
  ({ selection: { $to }, tr }, dispatch) => {
    const before = $to.nodeBefore?.text?.slice(-8) ?? '';
    const letter = /\p{L}\p{M}*$/u.exec(before)?.[0];
    if (!letter) return false;
    const from = $to.pos - letter.length;
    dispatch?.(tr.insertText(accented(letter, mark), from, $to.pos));
    return true;
  };
