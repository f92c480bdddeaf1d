import type { Element, ElementContent, Root as Drawing } from 'hast';
import type {
  Image,
  List,
  Nodes,
  Paragraph,
  Parents,
  Root,
  Table,
  TableCell,
} from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Finder } from '@/lib/shared/citations/find';
import { linkFinder } from '@/lib/shared/text/find-links';
import { stallsTheParser } from './bounds';
import { linkCitations } from './citations';
import { figureOf, isUploaded } from './figure';
import { linkTarget } from './link-target';
import { element } from './markup';
import { type Notes, notesOf } from './notes';
import { parseProse } from './parse';
import { partedAtVideos, plainPartedAtVideos, player } from './players';

export interface Written {
  content: string;
  /** Otherwise it is plain, and reads exactly as it was typed. */
  markdown: boolean;
  /** Without it, citations of the library stay text. */
  find?: Finder;
}

interface Context {
  notes: Notes;
  /** One for the whole text, so that its paragraphs share one allowance of links. */
  findLinks: ReturnType<typeof linkFinder>;
  inLink?: boolean;
}

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Mandaic}\p{sc=Samaritan}\p{sc=Manichaean}\p{sc=Imperial_Aramaic}\p{sc=Thaana}\p{sc=Nko}]/u;

/** `dir="auto"` would not do for a block of blocks: it looks past any child that has a direction. */
const directionOf = (node: Nodes): { dir: string } => ({
  dir: RIGHT_TO_LEFT.test(/\p{L}/u.exec(toString(node))?.[0] ?? '')
    ? 'rtl'
    : 'ltr',
});

const AUTO = { dir: 'auto' };

function words(text: string, { findLinks, inLink }: Context): ElementContent[] {
  return (inLink ? [text] : findLinks(text)).map((piece) =>
    typeof piece === 'string'
      ? { type: 'text', value: piece }
      : element('a', { href: piece.href }, [piece.text]),
  );
}

function link(
  url: string,
  children: ElementContent[],
  { inLink }: Context,
): ElementContent[] {
  const href = !inLink && linkTarget(url);
  if (!href) return children;
  // On paper, a link that does not show its address gives it.
  const [first] = children;
  const shown =
    first?.type === 'text' &&
    href.includes(first.value) &&
    first.value.includes('.');
  const dataAddress = shown || !href.startsWith('http') ? undefined : href;
  return [element('a', { href, dataAddress }, children)];
}

function picture(node: Image, context: Context): ElementContent[] {
  const { url: src, ...size } = figureOf(node.url);
  if (isUploaded(src))
    return [element('img', { src, alt: node.alt ?? '', ...size })];
  const value = node.alt || node.url;
  return link(node.url, [{ type: 'text', value }], context);
}

function paragraph(node: Paragraph, context: Context): Element {
  const [only, second] = node.children;
  const children = inside(node, context);
  if (second || only?.type !== 'image') return element('p', AUTO, children);
  if (only.title)
    children.push(element('figcaption', AUTO, words(only.title, context)));
  return element('figure', {}, children);
}

function list({ ordered, children }: List, context: Context): Element {
  const items = children.map((item) =>
    element(
      'li',
      { value: item.data?.number?.toString(), ...directionOf(item) },
      inside(item, context),
    ),
  );
  if (!ordered) return element('ul', {}, items);
  const numbers = children.map(({ data }) => data?.number ?? 0);
  const style = `--digits:${String(Math.max(...numbers)).length}`;
  return element('ol', { start: numbers[0], style }, items);
}

export function table(
  node: Table,
  drawCell: (cell: TableCell) => ElementContent[],
): Element {
  const [head, ...body] = node.children.map((row, at) =>
    element(
      'tr',
      {},
      row.children.map((cell, column) =>
        element(
          at === 0 && cell.children.length > 0 ? 'th' : 'td',
          { ...AUTO, align: node.align?.[column] ?? undefined },
          drawCell(cell),
        ),
      ),
    ),
  );
  // A table that has no head is written with an empty one.
  const hasHead = head?.children.some(
    (cell) => 'tagName' in cell && cell.tagName === 'th',
  );
  return element('table', directionOf(node), [
    ...(head && hasHead ? [element('thead', {}, [head])] : []),
    element('tbody', {}, body),
  ]);
}

function inside(node: Parents, context: Context): ElementContent[] {
  return node.children.flatMap((child) => draw(child, context));
}

function draw(node: Nodes, context: Context): ElementContent[] {
  const wrapped = (tagName: string, properties = {}): Element[] => [
    element(tagName, properties, inside(node as Parents, context)),
  ];
  switch (node.type) {
    case 'text':
      return words(node.value, context);
    case 'break':
      return [element('br', {})];
    case 'emphasis':
      return wrapped('em');
    case 'strong':
      return wrapped('strong');
    case 'link':
      return link(
        node.url,
        inside(node, { ...context, inLink: true }),
        context,
      );
    case 'image':
      return picture(node, context);
    case 'footnoteReference':
      return [context.notes.reference(node.identifier)];
    case 'paragraph':
      return partedAtVideos(node).map((part) =>
        'embed' in part ? player(part) : paragraph(part, context),
      );
    case 'heading':
      // The title is the page's one top heading.
      return wrapped(node.depth <= 2 ? 'h2' : 'h3', AUTO);
    case 'blockquote':
      return wrapped('blockquote', directionOf(node));
    case 'list':
      return [list(node, context)];
    case 'table':
      return [table(node, (cell) => inside(cell, context))];
    case 'thematicBreak':
      return [element('hr', {})];
    default:
      return [];
  }
}

/** Someone's writing as a tree of HTML. Every element and attribute in it is made here, and none is copied. */
export function drawProse({ content, markdown, find }: Written): Drawing {
  const isPlain = !markdown || stallsTheParser(content);
  const tree: Root = isPlain
    ? { type: 'root', children: [] }
    : parseProse(content);
  const context = { notes: notesOf(tree), findLinks: linkFinder() };
  const text = isPlain
    ? plainPartedAtVideos(content).map((part) =>
        typeof part === 'string'
          ? element('p', { className: ['typed'] }, words(part, context))
          : player(part),
      )
    : inside(tree, context);
  const notes = context.notes.section((node) => draw(node, context));
  const drawing: Drawing = { type: 'root', children: [...text, ...notes] };
  if (find) linkCitations(drawing, find);
  return drawing;
}
