import type { Element } from 'hast';
import type { BlockContent, Nodes, PhrasingContent, TableCell } from 'mdast';
import { isHidden, styleOf } from './elements';
import { Flow, pictureIn } from './flow';
import { withBreaks } from './lines';
import { lookOf } from './look';
import { type Place, readBlocks, within } from './place';

/** Word's own limit is 63. */
const MOST_COLUMNS = 64;

interface Cell {
  blocks: BlockContent[];
  columns: number;
  rows: number;
}

/** The shown elements that this one holds, each with the look that it has there. */
function partsOf(parent: Element, place: Place): [Element, Place][] {
  return parent.children.flatMap((child): [Element, Place][] => {
    if (child.type !== 'element') return [];
    const style = styleOf(child);
    if (isHidden(child, style)) return [];
    const inner = { ...place, look: lookOf(child, style, place.look) };
    return /^(thead|tbody|tfoot)$/.test(child.tagName)
      ? partsOf(child, inner)
      : [[child, inner]];
  });
}

const span = (value: unknown): number =>
  Math.max(1, Math.floor(Number(value)) || 1);

/** Puts each cell in its column, leaving holes for what merged cells cover. Null if there are too many. */
function gridOf(rows: Cell[][]): (Cell | undefined)[][] | null {
  const coveredUntil: number[] = [];
  const grid = [];
  for (const [at, cells] of rows.entries()) {
    const row: (Cell | undefined)[] = [];
    let column = 0;
    for (const cell of cells) {
      while ((coveredUntil[column] ?? 0) > at) column++;
      if (column >= MOST_COLUMNS) return null;
      row[column] = cell;
      const end = Math.min(MOST_COLUMNS, column + cell.columns);
      while (column < end) coveredUntil[column++] = at + cell.rows;
    }
    grid.push(row);
  }
  return grid;
}

const text = (value: string): PhrasingContent => ({ type: 'text', value });

/** A cell holds only lines, so its blocks become those, and its pictures are set aside. */
function linesOf(
  node: Nodes,
  pictures: BlockContent[],
  place: Place,
): PhrasingContent[][] {
  const inner = (child: Nodes) => linesOf(child, pictures, place);
  switch (node.type) {
    case 'paragraph':
      if (!pictureIn(node)) return [node.children];
      pictures.push(node);
      return [];
    case 'heading':
      return [node.children];
    case 'listItem': {
      const [first = [], ...rest] = node.children.flatMap(inner);
      const marker =
        node.data?.number === undefined ? '•' : `${node.data.number}.`;
      return first.length > 0
        ? [[text(`${marker} `), ...first], ...rest]
        : rest;
    }
    case 'tableRow':
      place.source.losses.add('innerTable');
      return [
        node.children
          .filter(({ children }) => children.length > 0)
          .flatMap(({ children }) => [text(' · '), ...children])
          .slice(1),
      ].filter((line) => line.length > 0);
    default:
      return 'children' in node ? node.children.flatMap(inner) : [];
  }
}

export function readTable(table: Element, place: Place): void {
  const { flow, source } = place;
  const rows: Cell[][] = [];
  for (const [part, partPlace] of partsOf(table, place)) {
    if (part.tagName === 'caption')
      flow.add(readBlocks(part, within(partPlace, new Flow())));
    if (part.tagName === 'tr')
      rows.push(
        partsOf(part, partPlace).map(([cell, cellPlace]) => ({
          blocks: readBlocks(
            cell,
            within(cellPlace, new Flow({ flush: true })),
          ),
          columns: span(cell.properties.colSpan),
          rows: span(cell.properties.rowSpan),
        })),
      );
  }

  const cells = rows.flat();
  const blocks = cells.flatMap((cell) => cell.blocks);
  const grid = gridOf(rows)?.filter((row) => row.length > 0);
  const width = grid?.reduce((most, row) => Math.max(most, row.length), 0) ?? 0;
  const onlyArranges =
    String(table.properties.role) === 'presentation' ||
    cells.length < 2 ||
    blocks.every(pictureIn) ||
    (width === 1 &&
      blocks.some((block) => block.type !== 'paragraph' || pictureIn(block)));
  if (!grid) source.losses.add('wideTable');
  if (!grid || onlyArranges) return flow.add(blocks);

  const pictures: BlockContent[] = [];
  const cellOf = (cell?: Cell): TableCell => ({
    type: 'tableCell',
    children: withBreaks(
      cell?.blocks.flatMap((block) => linesOf(block, pictures, place)) ?? [],
    ),
  });
  const children = grid.map((row) => ({
    type: 'tableRow' as const,
    children: Array.from({ length: width }, (_, at) => cellOf(row[at])),
  }));
  flow.add([{ type: 'table', children }, ...pictures]);
  if (pictures.length > 0) source.losses.add('cellPicture');
  if (cells.some((cell) => cell.columns > 1 || cell.rows > 1))
    source.losses.add('merged');
}
