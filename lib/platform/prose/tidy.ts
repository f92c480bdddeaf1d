import type { List, Nodes, PhrasingContent } from 'mdast';

declare module 'mdast' {
  interface ListData {
    /** A page's file has blank lines between its items, which make each a paragraph. */
    loose?: boolean;
  }
}

// An editor or a converter can make trees that Markdown has no clean way to write.

const isBlank = (node?: PhrasingContent): boolean =>
  node?.type === 'break' || (node?.type === 'text' && !node.value.trim());

/** Texts and marks that meet their like become one. */
function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const all: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = all.at(-1);
    if (node.type === 'text' && last?.type === 'text') last.value += node.value;
    else if (isMark(node) && last?.type === node.type)
      last.children = joined([...last.children, ...node.children]);
    else if (node.type !== 'text' || node.value) all.push({ ...node });
  }
  return all;
}

const isMark = (
  node: PhrasingContent,
): node is Extract<PhrasingContent, { type: 'emphasis' | 'strong' }> =>
  node.type === 'emphasis' || node.type === 'strong';

/** A text as its leading space, its words and its trailing space. */
function atEdges(node: PhrasingContent): PhrasingContent[] {
  if (node.type !== 'text') return [node];
  const from = node.value.length - node.value.trimStart().length;
  const to = Math.max(from, node.value.trimEnd().length);
  return [[0, from], [from, to], [to]].map((part) => ({
    type: 'text',
    value: node.value.slice(...part),
  }));
}

/** Space moves out of the edges of a mark or a link, and a mark within its like goes. */
function inline(
  nodes: PhrasingContent[],
  marks: string[] = [],
): PhrasingContent[] {
  const unnested = (node: PhrasingContent): PhrasingContent[] =>
    isMark(node) && marks.includes(node.type)
      ? node.children.flatMap(unnested)
      : [node];
  const tidied = joined(nodes.flatMap(unnested)).flatMap((node) => {
    if (!('children' in node)) return node;
    const parts = inline(node.children, [...marks, node.type]).flatMap(atEdges);
    const from = parts.findIndex((part) => !isBlank(part));
    const to = parts.findLastIndex((part) => !isBlank(part)) + 1;
    if (to === 0) return parts;
    const mark = { ...node, children: joined(parts.slice(from, to)) };
    return [...parts.slice(0, from), mark, ...parts.slice(to)];
  });
  return joined(tidied);
}

function withoutTrailingSpace(nodes: PhrasingContent[]): PhrasingContent[] {
  return joined(
    nodes.map((node, at, { [at + 1]: next }) => {
      if ('children' in node)
        return { ...node, children: withoutTrailingSpace(node.children) };
      return node.type === 'text' && (!next || next.type === 'break')
        ? { ...node, value: node.value.trimEnd() }
        : node;
    }),
  );
}

/** No line ends in space, and neither the first line nor the last is empty. */
function lines(nodes: PhrasingContent[], indents: boolean): PhrasingContent[] {
  const all = withoutTrailingSpace(inline(nodes));
  const words = ({ type }: PhrasingContent): boolean => type !== 'break';
  const kept = all.slice(all.findIndex(words), all.findLastIndex(words) + 1);
  const [first] = kept;
  if (first?.type === 'text' && !indents) first.value = first.value.trimStart();
  return joined(kept);
}

/** Every item gets its number, and blank lines wherever its blocks could run together. */
function settle(list: List): void {
  let number = (list.start ?? 1) - 1;
  for (const item of list.children) {
    number = item.data?.number ?? number + 1;
    if (list.ordered) item.data = { number };
    item.spread = item.children.slice(1).some(({ type }) => type !== 'list');
  }
  list.start = list.children[0]?.data?.number;
  list.spread = list.data?.loose || list.children.some(({ spread }) => spread);
}

const MAY_BE_EMPTY = ['listItem', 'tableCell', 'footnoteDefinition', 'box'];

const isKept = (node: Nodes): boolean =>
  !('children' in node) ||
  node.children.length > 0 ||
  MAY_BE_EMPTY.includes(node.type);

/** A copy. */
export function tidied<T extends Nodes>(node: T): T {
  if (!('children' in node)) return node;
  if (
    node.type === 'paragraph' ||
    node.type === 'heading' ||
    node.type === 'tableCell'
  )
    return {
      ...node,
      children: lines(node.children, node.type === 'paragraph'),
    };
  const copy = { ...node, children: node.children.map(tidied).filter(isKept) };
  if (copy.type === 'list') settle(copy as List);
  return copy;
}
