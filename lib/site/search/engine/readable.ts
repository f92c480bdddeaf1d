import { plainProse } from '@/lib/platform/prose/plain';

/** Notes and numbered lists are read across paragraphs. */
const SPANNING = /\[\^|(?:^|[>*+-])[ \t]{0,20}\d+[.)](?!\S)/m;
/** Links, escapes, and emphasis within a word. Other marks only ever stand between words. */
const HIDING = /[[\\&<]|[^\s*_][*_]+[^\s\p{L}\p{N}]{0,3}[\p{L}\p{N}\p{M}]/u;

/** The words of `plainProse`, with stray marks among them. The parser is slow, so it gets only what needs it. */
export function readable(markdown: string): string {
  if (SPANNING.test(markdown)) return plainProse(markdown);
  return markdown
    .split('\n\n')
    .map((block) => (HIDING.test(block) ? plainProse(block) : block))
    .join('\n\n');
}
