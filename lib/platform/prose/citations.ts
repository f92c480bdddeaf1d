import type { ElementContent, Parents, Root } from 'hast';
import type { Finder } from '@/lib/shared/citations/find';
import { element } from './markup';

const MOST_LINKS = 500;

/** The second is a piece of a page. */
const LINKS = ['a', 'ContactLink'];

const link = (
  href: string,
  children: (ElementContent | string)[],
): ElementContent => element('a', { href, dataCitation: '' }, children);

/** Scholars set a title in italics and its number in roman: *Gos. Thom.* 77. */
function italicWords(node?: ElementContent): string {
  const [only, second] =
    node?.type === 'element' && node.tagName === 'em' ? node.children : [];
  return only?.type === 'text' && !second ? only.value : '';
}

/** Makes a link of each citation in drawn prose that is not within one already. */
export function linkCitations(drawing: Root, find: Finder): void {
  let links = 0;

  function addWords(words: string, drawn: ElementContent[]): void {
    const title = italicWords(drawn.at(-1));
    const [first] = title ? find(title + words) : [];
    if (typeof first === 'object' && first.text.length > title.length) {
      const number = first.text.slice(title.length);
      drawn.push(link(first.href, [...drawn.splice(-1), number]));
      words = words.slice(number.length);
      links++;
    }
    for (const piece of find(words))
      if (typeof piece === 'string') drawn.push({ type: 'text', value: piece });
      else {
        drawn.push(link(piece.href, [piece.text]));
        links++;
      }
  }

  function walk(parent: Parents): void {
    const drawn: ElementContent[] = [];
    for (const node of parent.children as ElementContent[]) {
      if (node.type === 'element' && !LINKS.includes(node.tagName)) walk(node);
      if (node.type === 'text' && links < MOST_LINKS)
        addWords(node.value, drawn);
      else drawn.push(node);
    }
    parent.children = drawn;
  }

  walk(drawing);
}
