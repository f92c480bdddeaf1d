import type { PhrasingContent } from 'mdast';
import { toString } from 'mdast-util-to-string';

/** Scripts without letter case may have no spaces either, and there a mark between letters is meant. */
const LETTER_LAST = /[\p{Cased}\p{N}]$/u;
const LETTER_FIRST = /^[\p{Cased}\p{N}]/u;
const ADDRESS_LAST = /\w\.[a-z]{2,}(:\d+)?[/?][^\s;<>]*$/i;
const LOOKED_BACK = 300;

/**
 * Whether emphasis is really two marks within an address or within two words, as in "G*d is G*d".
 * `before` and `after` are the Markdown on either side. "un*believ*able" is meant.
 */
export function isUnmeant(
  before: string,
  node: PhrasingContent,
  after = 'a',
): boolean {
  if (node.type !== 'emphasis' && node.type !== 'strong') return false;
  return (
    ADDRESS_LAST.test(before.slice(-LOOKED_BACK)) ||
    (LETTER_LAST.test(before.slice(-2)) &&
      LETTER_FIRST.test(after) &&
      /[^\p{L}\p{M}]/u.test(toString(node)))
  );
}

/** Gives such marks back as text. */
export function withMarksRestored(
  nodes: PhrasingContent[],
  source: string,
): PhrasingContent[] {
  let textFrom: number | undefined;
  function restored(node: PhrasingContent): PhrasingContent[] {
    const start = node.position?.start.offset ?? 0;
    const end = node.position?.end.offset ?? 0;
    const before = source.slice((textFrom ??= start), start);
    if ('children' in node && isUnmeant(before, node, source.slice(end))) {
      const value = source.charAt(start).repeat(node.type === 'strong' ? 2 : 1);
      const mark = { type: 'text', value } as const;
      return [mark, ...node.children.flatMap(restored), mark];
    }
    if ('children' in node)
      node.children = withMarksRestored(node.children, source);
    if (node.type !== 'text') textFrom = undefined;
    return [node];
  }
  return nodes.flatMap(restored);
}
