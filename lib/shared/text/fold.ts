const UNMARKED: Record<string, string> = {
  ς: 'σ',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** Without the characters that show nothing, some of which count as letters. */
export function visible(text: string): string {
  return text.toWellFormed().replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Text as it is compared: no letter case and no accents, in any script. */
export function fold(text: string): string {
  return visible(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ςßæœøłđı]/g, (letter) => UNMARKED[letter] ?? letter);
}

export function foldedWords(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The start of a text, never ending in half a character. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}
