import type { Package } from './package';
import { childOf, NOTHING, valueOf, type Xml } from './xml';

/** Word's own limit. */
const MOST_COLUMNS = 63;

const columnsOf = (properties: Xml, name: string): number =>
  Math.min(MOST_COLUMNS, Math.trunc(Number(valueOf(properties, name))) || 0);

function mergesOf(cell: Xml): string {
  const properties = childOf(cell, 'w:tcPr');
  const columns = columnsOf(properties, 'w:gridSpan');
  const across = columns > 1 ? `<w:gridSpan w:val="${columns}"/>` : '';
  const merge = childOf(properties, 'w:vMerge');
  const goesOn = merge !== NOTHING && merge.attributes.val !== 'restart';
  return `<w:tcPr>${across}${goesOn ? '<w:vMerge/>' : ''}</w:tcPr>`;
}

/** A table, a row or a cell. */
export function writeTablePart(
  node: Xml,
  out: Package,
  content: () => string,
): string {
  if (node.name === 'w:tc')
    return out.element('w:tc', mergesOf(node) + content());
  const properties = childOf(node, 'w:trPr');
  if (out.leavesOut(childOf(properties, 'w:del'))) return '';
  const skipped = Array.from(
    { length: columnsOf(properties, 'w:gridBefore') },
    () => out.element('w:tc', ''),
  );
  return out.element(node.name, skipped.join('') + content());
}
