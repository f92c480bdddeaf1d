import { z } from 'zod';
import { comparePositions, MAX_KEY, MIN_KEY, type Position } from './order';
import { isKey } from './path';
import { Branch, BY_KEY, type Child, type DataNode } from './tree';

const boundSchema = z.union([z.null(), z.boolean(), z.number(), z.string()]);

/** A query in its wire form, which the SDKs need back unaltered when it is cancelled. */
export const querySchema = z
  .strictObject({
    // The index: `.key`, `.value` or a child's path. Without one the order is by
    // priority, which is by key here, as no node has a priority.
    i: z.string().min(1),
    // The start's value and key, and whether it is inclusive; then the same for the end.
    sp: boundSchema,
    sn: z.string(),
    sin: z.boolean(),
    ep: boundSchema,
    en: z.string(),
    ein: z.boolean(),
    // The limit, and whether it counts from the left or the right.
    l: z.int().positive(),
    vf: z.enum(['l', 'r']),
  })
  .partial()
  .refine(
    ({ l, vf }) => (l === undefined) === (vf === undefined),
    'A limit needs a direction',
  )
  .refine(
    ({ i, sp, ep }) =>
      i !== BY_KEY ||
      [sp, ep].every(
        (bound) =>
          bound === undefined || (typeof bound === 'string' && isKey(bound)),
      ),
    'The bounds of a query by key must be legal keys',
  );

export type Query = z.infer<typeof querySchema>;

export function isFiltered(query: Query): boolean {
  return (
    query.sp !== undefined || query.ep !== undefined || query.l !== undefined
  );
}

function toPosition(
  query: Query,
  value: Query['sp'],
  key: string,
): Position | undefined {
  if (value === undefined) return undefined;
  return query.i === BY_KEY
    ? { rank: null, key: String(value) }
    : { rank: value, key };
}

function precedes(
  a: Position | undefined,
  b: Position | undefined,
  orTies: boolean,
): boolean {
  if (!a || !b) return false;
  const order = comparePositions(a, b);
  return order < 0 || (orTies && order === 0);
}

/** The children within a query's bounds and limit. The cost follows their number alone. */
export function selectChildren(node: DataNode, query: Query): Child[] {
  if (!(node instanceof Branch)) return [];
  const start = toPosition(query, query.sp, query.sn ?? MIN_KEY);
  const end = toPosition(query, query.ep, query.en ?? MAX_KEY);
  const isBefore = (child: Child): boolean =>
    precedes(child, start, query.sin === false);
  const isAfter = (child: Child): boolean =>
    precedes(end, child, query.ein === false);

  const sorted = node.orderedBy(query.i ?? BY_KEY);
  const [candidates, isBeyond] =
    query.vf === 'r'
      ? [sorted.descending(isAfter), isBefore]
      : [sorted.ascending(isBefore), isAfter];
  const selected: Child[] = [];
  for (const child of candidates) {
    if (isBeyond(child)) break;
    if (selected.push(child) === query.l) break;
  }
  return selected;
}

export function runQuery(node: DataNode, query: Query): DataNode {
  if (!isFiltered(query)) return node;
  return Branch.of(
    selectChildren(node, query).map((child) => [child.key, child.node]),
  );
}
