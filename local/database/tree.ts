import type { Position } from './order';
import { splitPath, type Path } from './path';
import { SortedList } from './sorted-list';

/**
 * Nodes never change. Rules can therefore see the data before and after a write
 * at once, a refused write needs no undoing, and `===` finds untouched subtrees.
 */
export type DataNode = null | boolean | number | string | Branch;

export interface Child extends Position {
  readonly node: DataNode;
}

export interface Change {
  readonly path: Path;
  readonly node: DataNode;
}

type Children = SortedList<Child>;

export const BY_KEY = '.key';
export const BY_VALUE = '.value';

function ranked(index: string, key: string, node: DataNode): Child {
  if (index === BY_KEY) return { key, node, rank: null };
  return {
    key,
    node,
    rank: index === BY_VALUE ? node : nodeAt(node, splitPath(index)),
  };
}

/** A node with at least one child. */
export class Branch {
  private constructor(
    private readonly byKey: Children,
    private indexes?: Map<string, Children>,
  ) {}

  static of(entries: readonly (readonly [string, DataNode])[]): Branch | null {
    const children = entries
      .filter(([, node]) => node !== null)
      .map(([key, node]) => ranked(BY_KEY, key, node));
    return children.length === 0 ? null : new Branch(SortedList.of(children));
  }

  child(key: string): DataNode {
    return this.byKey.find({ rank: null, key })?.node ?? null;
  }

  children(): Child[] {
    return this.byKey.toArray();
  }

  /** An index is sorted when first asked for, and `withChild` keeps it from then on. */
  orderedBy(index: string): Children {
    if (index === BY_KEY) return this.byKey;
    this.indexes ??= new Map();
    const sorted =
      this.indexes.get(index) ??
      SortedList.of(
        this.children().map(({ key, node }) => ranked(index, key, node)),
      );
    this.indexes.set(index, sorted);
    return sorted;
  }

  withChild(key: string, node: DataNode): Branch | null {
    const previous = this.child(key);
    if (previous === node) return this;
    const update = (index: string, list: Children): Children => {
      const rest =
        previous === null ? list : list.without(ranked(index, key, previous));
      return node === null ? rest : rest.with(ranked(index, key, node));
    };
    const byKey = update(BY_KEY, this.byKey);
    if (byKey.isEmpty) return null;
    const indexes =
      this.indexes &&
      new Map(
        [...this.indexes].map(([index, list]) => [index, update(index, list)]),
      );
    return new Branch(byKey, indexes);
  }
}

export function nodeAt(root: DataNode, path: Path): DataNode {
  let node = root;
  for (const key of path)
    node = node instanceof Branch ? node.child(key) : null;
  return node;
}

function withNode(
  root: DataNode,
  [key, ...rest]: Path,
  node: DataNode,
): DataNode {
  if (key === undefined) return node;
  if (root instanceof Branch)
    return root.withChild(key, withNode(root.child(key), rest, node));
  // Deleting below a leaf leaves the leaf alone.
  return Branch.of([[key, withNode(null, rest, node)]]) ?? root;
}

export function withChanges(
  root: DataNode,
  changes: readonly Change[],
): DataNode {
  // A post's id is a key under each of its words. They share one copy of it, to spare memory.
  const keys = new Map<string, string>();
  function shared(key: string): string {
    if (!keys.has(key)) keys.set(key, key);
    return keys.get(key) ?? key;
  }
  return changes.reduce(
    (tree, { path, node }) => withNode(tree, path.map(shared), node),
    root,
  );
}

export function isSame(a: DataNode, b: DataNode): boolean {
  if (a === b) return true;
  if (!(a instanceof Branch && b instanceof Branch)) return false;
  const ours = a.children();
  const theirs = b.children();
  return (
    ours.length === theirs.length &&
    ours.every(({ key, node }, index) => {
      const other = theirs[index];
      return other?.key === key && isSame(node, other.node);
    })
  );
}
