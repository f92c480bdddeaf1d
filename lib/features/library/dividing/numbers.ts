import { inOrder, type Mark, type Marking } from './marks';

const NUMBER = String.raw`([1-9]\d{0,4})`;
const GAP = String.raw`(?:[ \t]+|$)`;

/** The ways of numbering a line. A text keeps to one, so a list in another way stays within its passage. */
const STYLES = [
  String.raw`(?:Saying|Logion|§) ?${NUMBER}(?:[.:]${GAP}|$)`,
  String.raw`#{1,6} (?:(?:Saying|Logion) )?${NUMBER}\.?$`,
  String.raw`(?:\*\*)?${NUMBER}\\?\.(?:\*\*)?(?:${GAP}|(?=[\p{L}“"‘[]))`,
  String.raw`\(${NUMBER}\)\.?${GAP}`,
  String.raw`${NUMBER}\)${GAP}`,
  String.raw`\[${NUMBER}\]${GAP}`,
  String.raw`${NUMBER}:?${GAP}`,
].map((style) => new RegExp(String.raw`^([ \t]{0,12})${style}`, 'gimu'));

/** After such a leap, a number is a year. */
const LEAP = 1000;

function candidatesIn(text: string, style: RegExp): Mark[] {
  const found = [...text.matchAll(style)];
  const flush = found.filter(([, indent]) => !indent);
  // An indented list belongs to its passage. Numbers that are set to the right are indented too, but never repeat.
  const taken = new Set(flush.map(({ 2: number }) => number));
  return found
    .filter(([, indent, number]) => !indent || !taken.has(number))
    .map(({ 0: whole, 2: number, index }) => ({
      key: Number(number),
      from: index,
      to: index + whole.length,
    }));
}

/** Lines that begin with a number, such as `77.`, in each style. */
export const numberedLines = (text: string): Mark[][] =>
  STYLES.map((style) => candidatesIn(text, style));

export function byNumbers(text: string): Marking {
  const { marks, strays } = numberedLines(text)
    .map(inOrder)
    .reduce((best, each) =>
      each.marks.length > best.marks.length ? each : best,
    );
  const leap = marks.findIndex(
    ({ key }, at) => at > 1 && key - (marks[at - 1]?.key ?? 0) > LEAP,
  );
  return leap < 0
    ? { marks, strays }
    : {
        marks: marks.slice(0, leap),
        strays: [...strays, ...marks.slice(leap)],
      };
}
