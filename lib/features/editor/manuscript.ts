import type { Node } from '@tiptap/pm/model';
import type { Root } from 'mdast';
import { parseProse } from '@/lib/platform/prose/parse';
import { writeProse } from '@/lib/platform/prose/write';
import { blockOf } from './from-tree';
import { isList, nodes, paragraphOf } from './schema';
import { isWritten, treeOf } from './to-tree';

/** A post's Markdown, or a page's. */
export interface Dialect {
  parse: (text: string) => Root;
  write: (tree: Root) => string;
}

/** Blocks that are written together, with the Markdown that they were read from. */
interface Passage {
  blocks: Node[];
  source: string;
  /** The passage that came before it, and what lay between them. */
  after?: Passage;
  gap: string;
  standsAlone?: boolean;
}

/** A list or a footnote goes on past a blank line, and takes in what is indented. */
const runsOn = (block?: Node): boolean =>
  Boolean(block && (isList(block) || block.type === nodes.note));

/** Written apart, the second would be read as more of the first. */
const clings = (before: Node, block: Node): boolean =>
  runsOn(before) &&
  (isList(block)
    ? block.type === before.type
    : block.type === nodes.paragraph && /^\s/.test(block.textContent));

function grouped(blocks: readonly Node[]): Node[][] {
  const groups: Node[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1);
    const before = group?.at(-1);
    if (group && before && clings(before, block)) group.push(block);
    else groups.push([block]);
  }
  return groups;
}

const same = (one: Node[], other: Node[]): boolean =>
  one.length === other.length && one.every((block, at) => other[at]?.eq(block));

const outline = (block: Node): string =>
  block.isTextblock ? '' : `${block.type.name}(${block.children.map(outline)})`;

/** Straight after a paragraph, `- 1945. Found` is an item that begins with a year. After a blank line it is two lists. */
function standsAlone(passage: Passage, { parse }: Dialect): boolean {
  const { blocks, source, after, gap } = passage;
  passage.standsAlone ??=
    !after ||
    /\n\s*\n/.test(gap) ||
    parse(source).children.map(blockOf).map(outline).join() ===
      blocks.map(outline).join();
  return passage.standsAlone;
}

export interface Manuscript {
  read: (markdown: string) => Node;
  write: (doc: Node) => string;
}

/** Turns Markdown into the editor's document and back. Whatever has not been edited keeps its very bytes. */
export function createManuscript(
  dialect: Dialect = { parse: parseProse, write: writeProse },
): Manuscript {
  const written = (blocks: Node[]): string =>
    dialect.write({ type: 'root', children: treeOf(blocks) });

  // Undo can go back to any text that was read. The latest comes first.
  const readings: { doc: Node; markdown: string; passages: Passage[] }[] = [];
  // Documents share their unchanged nodes, so a keystroke costs only the block that it falls in.
  const known = new WeakMap<object, Passage>();

  const wereRead = new WeakSet<Node>();
  const isKept = (block: Node): boolean =>
    wereRead.has(block) || isWritten(block);

  function read(markdown: string): Node {
    const ends = new Map<Node, number>();
    for (const child of dialect.parse(markdown).children)
      ends.set(blockOf(child), child.position?.end.offset ?? 0);
    const blocks = [...ends.keys()];
    for (const block of blocks) wereRead.add(block);

    const passages: Passage[] = [];
    let from = 0;
    for (const group of grouped(blocks)) {
      const to = ends.get(group.at(-1) as Node);
      const text = markdown.slice(from, to);
      const gap = /^(?:[ \t]*[\r\n])*/.exec(text)?.[0] ?? '';
      const source = text.slice(gap.length);
      const passage = { blocks: group, source, gap, after: passages.at(-1) };
      passages.push(passage);
      known.set(group[0] as Node, passage);
      from += text.length;
    }

    // After a table, a picture or a piece there would be nowhere to go on typing.
    const last = blocks.at(-1);
    if (
      !last ||
      last.isLeaf ||
      last.type === nodes.table ||
      last.attrs.settings
    )
      blocks.push(paragraphOf([]));
    const doc = nodes.doc.create(null, blocks);
    readings.unshift({ doc, markdown, passages });
    readings.splice(20);
    return doc;
  }

  function passageOf(blocks: Node[]): Passage {
    const matches = (passage: Passage): boolean => same(passage.blocks, blocks);
    const cached = known.get(blocks[0] as Node);
    if (cached && matches(cached)) return cached;
    const passage = readings
      .flatMap(({ passages }) => passages)
      .find(matches) ?? { blocks, source: written(blocks), gap: '' };
    known.set(blocks[0] as Node, passage);
    return passage;
  }

  function write(doc: Node): string {
    const untouched = readings.find((reading) => reading.doc.eq(doc));
    if (untouched) return untouched.markdown;
    return grouped(doc.children.filter(isKept))
      .map(passageOf)
      .map((passage, at, all) => {
        const { blocks, source, after, gap } = passage;
        const before = all[at - 1];
        if (before && after === before) return gap + source;
        const takenIn = runsOn(before?.blocks.at(-1)) && /^\s/.test(source);
        const text =
          !takenIn && standsAlone(passage, dialect) ? source : written(blocks);
        return before ? `\n\n${text}` : text;
      })
      .join('');
  }

  return { read, write };
}
