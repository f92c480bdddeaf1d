import 'server-only';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { create, type Font } from 'fontkit';

// Each file holds one script, so text is set in runs, each in the first file that has its letters.
const FILES = [
  ...[
    'latin',
    'latin-ext',
    'vietnamese',
    'greek',
    'greek-ext',
    'cyrillic',
    'cyrillic-ext',
  ].map((script) => `literata/files/literata-${script}-400-normal.woff`),
  'noto-sans-coptic/files/noto-sans-coptic-coptic-400-normal.woff',
];

export interface Face {
  name: string;
  bytes: Buffer;
  font: Font;
}

export interface Run {
  face: Face;
  text: string;
}

let loaded: Face[] | undefined;

function faces(): Face[] {
  return (loaded ??= FILES.map((name) => {
    const bytes = readFileSync(
      path.join(
        /* turbopackIgnore: true */ process.cwd(),
        'node_modules/@fontsource',
        name,
      ),
    );
    return { name, bytes, font: create(bytes) as Font };
  }));
}

/** Letters, each with its accents. */
const lettersOf = (text: string): string[] =>
  text.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];

const faceFor = (letter: string): Face | undefined =>
  faces().find(({ font }) =>
    [...letter].every((part) =>
      font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0),
    ),
  );

/** The letters of a text that the site's typefaces lack. */
export function missingLetters(text: string): string[] {
  return [...new Set(lettersOf(text).filter((letter) => !faceFor(letter)))];
}

/** Leaves out any missing letters. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const letter of lettersOf(text)) {
    const face = faceFor(letter);
    const last = runs.at(-1);
    if (last && last.face === face) last.text += letter;
    else if (face) runs.push({ face, text: letter });
  }
  return runs;
}

export function widthOf(text: string, size: number): number {
  return runsOf(text).reduce(
    (sum, { face: { font }, text: part }) =>
      sum + (font.layout(part).advanceWidth * size) / font.unitsPerEm,
    0,
  );
}

/** Breaks between words, at the largest size from `size` down that fits `lines` lines of this width. */
export function fitText(
  text: string,
  box: { width: number; size: number; lines: number },
): { lines: string[]; size: number } {
  const words = text
    .split(/\s+/)
    .map((word) => ({ word, ems: widthOf(word, 1) }));
  const gap = widthOf(' ', 1);
  for (let { size } = box; ; size *= 0.94) {
    const lines: { text: string; ems: number }[] = [];
    for (const { word, ems } of words) {
      const last = lines.at(-1);
      if (last && (last.ems + gap + ems) * size <= box.width) {
        last.text += ` ${word}`;
        last.ems += gap + ems;
      } else lines.push({ text: word, ems });
    }
    if (
      lines.length <= box.lines &&
      lines.every(({ ems }) => ems * size <= box.width)
    )
      return { lines: lines.map((line) => line.text), size };
  }
}
