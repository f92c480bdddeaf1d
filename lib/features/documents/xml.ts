import { setImmediate as nextTurn } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import { LIMITS } from '@/lib/shared/limits';
import type { Archive } from './archive';
import { tooLarge } from './refusals';

export interface Xml {
  /** With its usual prefix, whichever the file chose. */
  name: string;
  /** By name, without a prefix. */
  attributes: Record<string, string | undefined>;
  children: Xml[];
  text: string;
}

/** Elements and attributes, in all parts. */
const MOST_NODES = 600_000;
const DEEPEST = 80;
/** A style's attributes are read again at each use of it. */
const MOST_ATTRIBUTES = 30;
const LONGEST_VALUE = 4_000;
const SLICE = 2 ** 16;

/** Each names both the usual and the strict form of the format. */
const PREFIXES: [RegExp, string][] = [
  [/\/wordprocessingml\/(2006\/)?main$/, 'w'],
  [/\/wordprocessingDrawing$/, 'wp'],
  [/\/drawingml\/(2006\/)?main$/, 'a'],
  [/\/math$/, 'm'],
  [/\/markup-compatibility\/2006$/, 'mc'],
  [/:vml$/, 'v'],
];

const element = (name: string): Xml => ({
  name,
  attributes: {},
  children: [],
  text: '',
});

export const NOTHING = element('');

/** Gives what reads a part as XML, within bounds that all the parts share. A missing part is empty. */
export function xmlReader(archive: Archive): (path: string) => Promise<Xml> {
  let bytesLeft: number = LIMITS.documentTextBytes;
  let nodes = 0;
  function count(): void {
    if (++nodes > MOST_NODES) throw tooLarge('intricate');
  }

  return async (path) => {
    const parser = new SaxesParser({ xmlns: true, position: false });
    const top = element('');
    const open = [top];
    parser.on('attribute', count);
    parser.on('opentag', ({ uri, local, attributes }) => {
      count();
      const prefix =
        uri.length < 100 && PREFIXES.find(([end]) => end.test(uri));
      const node = element(prefix ? `${prefix[1]}:${local}` : local);
      for (const each of Object.values(attributes).slice(0, MOST_ATTRIBUTES))
        node.attributes[each.local] = each.value.slice(0, LONGEST_VALUE);
      open.at(-1)?.children.push(node);
      if (open.push(node) > DEEPEST) throw tooLarge('intricate');
    });
    parser.on('closetag', () => open.pop());
    const addText = (text: string): void => {
      count();
      (open.at(-1) ?? top).text += text;
    };
    parser.on('text', addText);
    parser.on('cdata', addText);

    const decoder = new TextDecoder();
    for await (const chunk of archive.read(path, bytesLeft)) {
      bytesLeft -= chunk.length;
      for (let at = 0; at < chunk.length; at += SLICE) {
        const slice = chunk.subarray(at, at + SLICE);
        parser.write(decoder.decode(slice, { stream: true }));
        await nextTurn();
      }
    }
    if (archive.sizeOf(path) !== undefined) parser.close();
    return top.children[0] ?? NOTHING;
  };
}

export const childOf = (parent: Xml, name: string): Xml =>
  parent.children.find((child) => child.name === name) ?? NOTHING;

export const childrenOf = (parent: Xml, name: string): Xml[] =>
  parent.children.filter((child) => child.name === name);

/** The `val` of a child, which is how Word writes most settings. */
export const valueOf = (parent: Xml, name: string): string | undefined =>
  childOf(parent, name).attributes.val;

/** Word writes a drawing twice, for new programs and for old. Of anything else, the old form is the plain one. */
export function contentOf(node: Xml): Xml[] {
  if (node.name !== 'mc:AlternateContent') return node.children;
  const choice = childOf(node, 'mc:Choice');
  const drawn = childOf(choice, 'w:drawing') !== NOTHING;
  return (drawn ? choice : childOf(node, 'mc:Fallback')).children;
}

/** The outermost elements within this one that have one of these names. */
export function findAll(parent: Xml, ...names: string[]): Xml[] {
  const found: Xml[] = [];
  (function search({ children }: Xml): void {
    for (const child of children)
      if (names.includes(child.name)) found.push(child);
      else search(child);
  })(parent);
  return found;
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
