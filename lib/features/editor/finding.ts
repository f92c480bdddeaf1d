import type { Node, NodeType, ResolvedPos } from '@tiptap/pm/model';
import { type EditorState, NodeSelection } from '@tiptap/pm/state';

export interface Found {
  node: Node;
  pos: number;
}

export function findAll(
  within: Node,
  test: (node: Node) => boolean,
  { from, to } = { from: 0, to: within.content.size },
): Found[] {
  const found: Found[] = [];
  within.nodesBetween(from, to, (node, pos) => {
    if (test(node)) found.push({ node, pos });
  });
  return found;
}

/** The innermost node of one of these types that holds the position. */
export function ancestor(
  $pos: ResolvedPos,
  ...types: NodeType[]
): Found | undefined {
  for (let depth = $pos.depth; depth > 0; depth--) {
    const node = $pos.node(depth);
    if (types.includes(node.type)) return { node, pos: $pos.before(depth) };
  }
  return undefined;
}

export function selectedNode({ selection }: EditorState): Node | undefined {
  return selection instanceof NodeSelection ? selection.node : undefined;
}
