import type { Nodes } from 'mdast';
import { figureOf, isUploaded } from '../figure';
import { partedAtVideos } from '../players';
import { checkPageBody } from './check';
import type { Nameable } from './choices';
import { ownNumbers } from './draw';
import { parsePage } from './parse';
import { pageLink } from './tree';

// MDX has no tables, footnotes, captions or video. A file hands those lines to `Written`, which draws a body.

const OPENING = '{/* prettier-ignore */}\n<Written lines={';
const CLOSING = '} />';
const WRAPPED =
  /^\{\/\* prettier-ignore \*\/\}\r?\n<Written lines=\{(\[\r?\n(?: *".*\r?\n)+\])\} \/>/gm;

const wrapped = (text: string): string =>
  OPENING + JSON.stringify(text.split('\n'), null, 2) + CLOSING;

const holds = (node: Nodes, test: (node: Nodes) => boolean): boolean =>
  test(node) ||
  ('children' in node && node.children.some((child) => holds(child, test)));

function isBeyondMdx(node: Nodes): boolean {
  switch (node.type) {
    case 'table':
      return true;
    case 'link':
      return pageLink(node.url) !== node.url;
    case 'image':
      return !node.url.startsWith('/') || isUploaded(figureOf(node.url).url);
    case 'list':
      return ownNumbers(node).some((number) => number !== undefined);
    case 'paragraph':
      return partedAtVideos(node).some((part) => 'embed' in part);
    default:
      return false;
  }
}

/** A file for content/pages that compiles, and shows what this body shows. */
export function fileOf(body: string, content: Nameable): string {
  const text = body.replace(/\n$/, '');
  const { tree } = parsePage(text);
  const spans = tree.children
    .filter((block) => holds(block, isBeyondMdx))
    .map(({ position }) => ({
      from: position?.start.offset ?? 0,
      to: position?.end.offset ?? 0,
    }));
  const sharesLine = spans.some(({ from, to }) =>
    /[^\n]/.test(text.charAt(from - 1) + text.charAt(to)),
  );
  // Notes are numbered across the whole page, and a piece that names what has gone would stop the build.
  if (
    sharesLine ||
    holds(tree, ({ type }) => type === 'footnoteDefinition') ||
    checkPageBody(text, content).length > 0
  )
    return `${wrapped(text)}\n`;
  return spans.reduceRight(
    (file, { from, to }) =>
      file.slice(0, from) + wrapped(text.slice(from, to)) + file.slice(to),
    `${text}\n`,
  );
}

/** A file's text as a body. It differs only where `fileOf` wrapped it. */
export function bodyOf(file: string): string {
  return file.replace(WRAPPED, (whole, lines: string) => {
    try {
      return (JSON.parse(lines) as string[]).join('\n');
    } catch {
      // Its owner has made JavaScript of it, which only the file can hold.
      return whole;
    }
  });
}
