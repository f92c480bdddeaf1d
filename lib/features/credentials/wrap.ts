import 'server-only';
import { widthOf } from '@/lib/platform/typeface/fonts';

/** A word that is wider than the line is cut between letters. */
function piecesOf(word: string, size: number, width: number): string[] {
  if (widthOf(word, size) <= width) return [word];
  const pieces = [''];
  let used = 0;
  for (const letter of word.match(/\P{M}\p{M}*/gu) ?? []) {
    const own = widthOf(letter, size);
    if (used + own > width) {
      pieces.push('');
      used = 0;
    }
    pieces[pieces.length - 1] += letter;
    used += own;
  }
  return pieces;
}

/** As many lines of this width as the text needs. */
export function wrap(text: string, size: number, width: number): string[] {
  const gap = widthOf(' ', size);
  const lines: { text: string; used: number }[] = [];
  for (const word of text.split(/\s+/).filter(Boolean))
    for (const piece of piecesOf(word, size, width)) {
      const [last, own] = [lines.at(-1), widthOf(piece, size)];
      if (last && last.used + gap + own <= width) {
        last.text += ` ${piece}`;
        last.used += gap + own;
      } else lines.push({ text: piece, used: own });
    }
  return lines.map((line) => line.text);
}
