// The SDKs send these in a bound to mean "before every key" and "after every key".
export const MIN_KEY = '[MIN_NAME]';
export const MAX_KEY = '[MAX_NAME]';

/** A node's value. All that have children rank alike. */
type Rank = null | boolean | number | string | object;

/** A place in an ordering: by `rank`, the value ordered by, and then by key. */
export interface Position {
  readonly rank: Rank;
  readonly key: string;
}

function asInt32(key: string): number | undefined {
  if (!/^-?0*\d{1,10}$/.test(key)) return undefined;
  const number = Number(key);
  return number >= -(2 ** 31) && number < 2 ** 31 ? number : undefined;
}

function compareKeys(a: string, b: string): number {
  if (a === b) return 0;
  if (a === MIN_KEY || b === MAX_KEY) return -1;
  if (b === MIN_KEY || a === MAX_KEY) return 1;
  const intA = asInt32(a);
  const intB = asInt32(b);
  if (intA !== undefined && intB !== undefined) {
    // The SDKs cannot tell "-0" from "00". They must still be stored as two keys.
    return intA - intB || a.length - b.length || (a < b ? -1 : 1);
  }
  if (intA !== undefined) return -1;
  if (intB !== undefined) return 1;
  return a < b ? -1 : 1;
}

function typeOrder(node: Rank): number {
  if (node === null) return 0;
  if (typeof node === 'boolean') return 1;
  if (typeof node === 'number') return 2;
  return typeof node === 'string' ? 3 : 4;
}

function compareRanks(a: Rank, b: Rank): number {
  if (a === b) return 0;
  if (typeof a === 'object' || typeof b === 'object' || typeof a !== typeof b) {
    return typeOrder(a) - typeOrder(b);
  }
  return a < b ? -1 : 1;
}

export function comparePositions(a: Position, b: Position): number {
  return compareRanks(a.rank, b.rank) || compareKeys(a.key, b.key);
}
