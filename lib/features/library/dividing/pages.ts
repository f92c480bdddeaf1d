import { inOrder, type Mark, type Marking } from './marks';

const ONE = String.raw`(?:([A-Z]{1,4}),? ?|[pP](?:age|g?\.?) ?)?([1-9]\d{0,3})`;

/** `[12]`, `[p. 12]`, `{12}`, or a manuscript's page such as `[II, 12]` and `[II, 1; IV 1]`. */
export const PAGE_MARK = String.raw`[[{]${ONE}(?:; ?${ONE}){0,3}[\]}]`;

/**
 * The pages of each manuscript, in the order in which the text first names them. A page mark is an editor's
 * bracket, and stays among the words.
 */
export function byPages(text: string): Map<string, Marking> {
  const series = new Map<string, Mark[]>();
  for (const { 0: whole, index } of text.matchAll(new RegExp(PAGE_MARK, 'g')))
    for (const [, codex = '', page] of whole.matchAll(new RegExp(ONE, 'g'))) {
      const marks = series.get(codex) ?? [];
      if (marks.at(-1)?.from !== index)
        marks.push({ key: Number(page), from: index, to: index });
      series.set(codex, marks);
    }
  return new Map(
    [...series]
      .map(([codex, marks]) => [codex, inOrder(marks)] as const)
      .filter(([, { marks }]) => marks.length > 1),
  );
}
