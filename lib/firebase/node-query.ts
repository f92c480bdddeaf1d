export interface Bound {
  value: string | number | null;
  /** Breaks a tie between children of equal value. */
  key?: string;
}

/** A query on the Realtime Database. It cannot be written without a limit. */
export type NodeQuery = {
  /** A child's name, `.key` or `.value`. */
  orderBy: string;
  equalTo?: string | number | boolean | null;
  startAt?: Bound;
  startAfter?: Bound;
  endAt?: Bound;
  endBefore?: Bound;
} & ({ first: number } | { last: number });

export interface Child {
  key: string;
  value: unknown;
}

/** Changes to some children of one path, which leave its others as they are. */
export function under(path: string, fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [`${path}/${field}`, value]),
  );
}
