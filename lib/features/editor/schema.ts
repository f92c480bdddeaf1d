import {
  type DOMOutputSpec,
  type Node,
  type NodeSpec,
  Schema,
} from '@tiptap/pm/model';
import { tableNodes } from '@tiptap/pm/tables';
import { figureOf, isUploaded } from '@/lib/platform/prose/figure';
import { linkTarget } from '@/lib/platform/prose/link-target';
import { PIECE_MARKS, PIECE_NODES } from './piece-nodes';
import { isWaiting } from './waiting-pictures';

const AUTO = { dir: 'auto' };
/** How a page's file spaced it, which the editor keeps without showing. */
const AS_IN_FILE = { default: false };
const PICTURE = { url: {}, alt: { default: '' }, caption: { default: '' } };

/** A picture on another host is never fetched, here or by readers. */
function pictureDom({ attrs }: Node): DOMOutputSpec {
  const { url, ...size } = figureOf(attrs.url);
  return isWaiting(url) || isUploaded(url)
    ? ['img', { src: url, alt: attrs.alt, ...size }]
    : ['span', { class: 'link' }, attrs.alt || url];
}

const container = (tag: string, content: string): NodeSpec => ({
  group: 'block',
  content,
  parseDOM: [{ tag }],
  toDOM: () => [tag, 0],
});

const tables = tableNodes({
  tableGroup: 'block',
  cellContent: 'paragraph+',
  cellAttributes: {
    align: {
      default: null,
      setDOMAttr(align, attributes) {
        if (align) attributes.style = `text-align: ${align}`;
      },
    },
  },
});

/** The prose dialect, node for node. `parseDOM` reads only what a browser makes while someone types. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'block+' },
    paragraph: {
      ...container('p', 'inline*'),
      // In verse, Enter starts a line. It is not stored: a paragraph with line breaks opens as verse.
      attrs: { verse: { default: false }, bare: AS_IN_FILE },
    },
    heading: {
      group: 'block',
      content: 'inline*',
      attrs: { depth: { default: 2 } },
      defining: true,
      toDOM: ({ attrs }) => [attrs.depth > 2 ? 'h3' : 'h2', AUTO, 0],
    },
    quotation: {
      ...container('blockquote', 'block+'),
      defining: true,
      toDOM: () => ['blockquote', AUTO, 0],
    },
    bullets: { ...container('ul', 'item+'), attrs: { loose: AS_IN_FILE } },
    numbers: {
      ...container('ol', 'item+'),
      attrs: { start: { default: 1 }, loose: AS_IN_FILE },
      toDOM: ({ attrs }) => ['ol', { start: attrs.start }, 0],
    },
    item: {
      content: 'block+',
      // Set only where the list does not simply count on.
      attrs: { number: { default: null } },
      defining: true,
      parseDOM: [{ tag: 'li' }],
      toDOM: ({ attrs }) => ['li', { ...AUTO, value: attrs.number }, 0],
    },
    rule: { group: 'block', toDOM: () => ['hr'] },
    figure: {
      group: 'block',
      attrs: PICTURE,
      draggable: true,
      toDOM: (node) => [
        'figure',
        pictureDom(node),
        ...(node.attrs.caption
          ? [['figcaption', AUTO, node.attrs.caption]]
          : []),
      ],
    },
    ...tables,
    table: {
      ...tables.table,
      toDOM: () => [
        'div',
        { class: 'table-frame', ...AUTO },
        ['table', ['tbody', 0]],
      ],
    },
    note: {
      group: 'block',
      content: 'block+',
      attrs: { id: {}, label: {} },
      isolating: true,
      toDOM: () => ['div', { class: 'editor-note', ...AUTO }, 0],
    },
    text: { group: 'inline' },
    break: {
      group: 'inline',
      inline: true,
      selectable: false,
      leafText: () => '\n',
      parseDOM: [{ tag: 'br' }],
      toDOM: () => ['br'],
    },
    noteMark: {
      group: 'inline',
      inline: true,
      attrs: { id: {}, label: {} },
      toDOM: () => ['sup', { class: 'editor-note-mark' }],
    },
    /** Markdown can put a picture among words. The tools make only figures. */
    image: { group: 'inline', inline: true, attrs: PICTURE, toDOM: pictureDom },
    ...PIECE_NODES,
  },
  marks: {
    link: {
      attrs: { url: {}, title: { default: null } },
      inclusive: false,
      excludes: 'link linkPhrase',
      toDOM: ({ attrs }) => [
        'a',
        { class: 'link', href: linkTarget(attrs.url) },
        0,
      ],
    },
    ...PIECE_MARKS,
    strong: {
      parseDOM: [{ tag: 'strong' }, { tag: 'b' }],
      toDOM: () => ['strong', 0],
    },
    emphasis: {
      parseDOM: [{ tag: 'em' }, { tag: 'i' }],
      toDOM: () => ['em', 0],
    },
  },
});

export const { nodes, marks } = schema;

export const isList = ({ type }: Node): boolean =>
  type === nodes.bullets || type === nodes.numbers;

export const isPicture = ({ type }: Node): boolean =>
  type === nodes.figure || type === nodes.image;

export function paragraphOf(content: readonly Node[], bare = false): Node {
  const verse = content.some(({ type }) => type === nodes.break);
  return nodes.paragraph.create({ verse, bare }, content);
}

/** The number that each item of a numbered list shows. */
export function numbersOf(list: Node): number[] {
  let number = list.attrs.start - 1;
  return list.children.map(
    ({ attrs }) => (number = attrs.number ?? number + 1),
  );
}
