import type { Element, ElementContent, Root as Drawing } from 'hast';
import type { Image, List, Nodes, Paragraph, Root } from 'mdast';
import { defaultHandlers, type State, toHast } from 'mdast-util-to-hast';
import { table } from '../draw';
import { figureOf, isUploaded } from '../figure';
import { element } from '../markup';
import { notesOf } from '../notes';
import { partedAtVideos } from '../players';
import type { Choices } from './choices';
import { PIECES } from './pieces';
import { faultySettings } from './settings';
import { pageLink, type Piece } from './tree';

/** What a file cannot hold takes its look from posts. */
const asInPosts = (drawn: Element): Element =>
  element('div', { className: ['writing'] }, [drawn]);

function picture(state: State, node: Image): ElementContent {
  const { url: src, ...size } = figureOf(node.url);
  if (isUploaded(src))
    return element('Picture', { src, alt: node.alt ?? '', ...size });
  if (node.url.startsWith('/')) return defaultHandlers.image(state, node);
  // Any other host could track who reads the page.
  return element('a', { href: pageLink(node.url) ?? undefined }, [
    node.alt || node.url,
  ]);
}

function paragraph(state: State, node: Paragraph): ElementContent[] {
  return partedAtVideos(node).flatMap((part) => {
    if ('embed' in part) return asInPosts(element('Video', { ...part }));
    const [only, second] = part.children;
    const children = state.all(part);
    if (second || only?.type !== 'image' || !isUploaded(figureOf(only.url).url))
      return node.data?.bare ? children : element('p', {}, children);
    if (only.title) children.push(element('figcaption', {}, [only.title]));
    return asInPosts(element('figure', {}, children));
  });
}

/** The numbers of a list's items, where they do not simply count on. */
export function ownNumbers({ children, start }: List): (number | undefined)[] {
  let last = (start ?? 1) - 1;
  return children.map(({ data }) => {
    const counted = last + 1;
    last = data?.number ?? counted;
    return last === counted ? undefined : last;
  });
}

function list(state: State, node: List): Element {
  const drawn = defaultHandlers.list(state, node);
  const numbers = ownNumbers(node);
  drawn.children
    .filter((child) => child.type === 'element')
    .forEach((item, at) => (item.properties.value = numbers[at]?.toString()));
  return drawn;
}

/** A setting that names what has gone is left out. Without one that it needs, a piece leaves only its words. */
function pieceWith(choices: Choices) {
  return (state: State, node: Nodes & Piece): ElementContent[] => {
    const faulty = Object.keys(faultySettings(node, choices));
    const children = state.all(node);
    if (faulty.some((key) => PIECES[node.name].settings?.[key]?.required))
      return children;
    const sound = Object.entries(node.settings).filter(
      ([key]) => !faulty.includes(key),
    );
    return [element(node.name, Object.fromEntries(sound), children)];
  };
}

/**
 * A parsed page as the HTML that MDX would make of it. A piece is an element with its own name,
 * and so are `Picture` and `Video`.
 */
export function drawPage(
  tree: Root,
  choices: Choices,
): { drawing: Drawing; hasNotes: boolean } {
  const notes = notesOf(tree);
  const piece = pieceWith(choices);
  const nothing = (): ElementContent => ({ type: 'text', value: '' });
  let section: Element[] = [];
  const drawing = toHast(tree, {
    handlers: {
      block: piece,
      box: piece,
      fact: piece,
      phrase: piece,
      paragraph,
      list,
      image: picture,
      link: (state, node) =>
        defaultHandlers.link(state, { ...node, url: pageLink(node.url) }),
      table: (state, node) => asInPosts(table(node, (cell) => state.all(cell))),
      mdxFlowExpression: nothing,
      mdxTextExpression: nothing,
      footnoteReference: (_, node) => notes.reference(node.identifier),
      root(state, node) {
        const text = state.wrap(state.all(node));
        section = notes.section((block) =>
          state.all({ type: 'root', children: [block] } as Root),
        );
        return [...text, ...section.map(asInPosts)];
      },
    },
  }) as Drawing;
  return { drawing, hasNotes: section.length > 0 };
}
