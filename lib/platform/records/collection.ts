import 'server-only';
import {
  type DocumentWrite,
  type Filter,
  queryDocuments,
  readDocuments,
  transactDocument,
  writeDocuments,
} from '@/lib/firebase/documents';
import { withLock } from '@/lib/firebase/lock';
import type { Child } from '@/lib/firebase/node-query';
import { parseChildren, type RecordSchema } from '@/lib/firebase/records';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import {
  type Holding,
  type Owner,
  type Personal,
  requireUntying,
  type Tie,
  tiesOf,
  type Untie,
} from './personal';
import { followAll, type Sequel } from './sequel';

const ERASED_AT_ONCE = 100;
const MOST_EXPORTED = 1000;

export interface NamedQuery {
  equal?: readonly string[];
  /** A list that must hold the value. */
  contains?: string;
  /** A unique string, because pages are cut with a range filter on it. */
  order?: readonly [field: string, direction: 'asc' | 'desc'];
}

type Matched<Q> =
  | (Q extends { equal: readonly (infer Field extends string)[] }
      ? Field
      : never)
  | (Q extends { contains: infer Field extends string } ? Field : never);
type Ordered<Q> = Q extends {
  order: readonly [infer Field extends string, unknown];
}
  ? Field
  : never;
type Match<Q> = Record<Matched<Q>, string | boolean>;

/** The schema's fields, and the keys that only its queries read. */
type Fields<T, Q> = Partial<T> & {
  [Key in Exclude<Matched<Q> | Ordered<Q>, keyof T>]?: string | string[] | null;
};

interface DocumentTie extends Tie<'delete' | Untie> {
  /** `by` holds their address, in lower case. */
  byEmail?: true;
  /** Reshapes a stored document for the download. */
  view?: (stored: Record<string, unknown> & { id: string }) => object;
}

interface Declaration<T, Q> {
  name: string;
  /** It is given the document's key as `id`. */
  schema: RecordSchema<T>;
  /** The only queries that can be run, so that each has its index. */
  queries?: Q;
  personal: Personal<DocumentTie>;
  /** Cached pages show it, and are dropped at each write. */
  public?: true;
}

export interface Commit {
  writes: DocumentWrite[];
  sequels?: Sequel[];
}

export interface Collection<T = unknown, Q = Record<string, NamedQuery>> {
  type: 'collection';
  name: string;
  schema: RecordSchema<T>;
  queries: NamedQuery[];
  holdings: Holding[];
  read(id: string): Promise<T | null>;
  readMany(ids: string[]): Promise<T[]>;
  /** True of a malformed record too, so that one can be deleted. */
  has(id: string): Promise<boolean>;
  page<Name extends keyof Q>(
    query: Name,
    options: Match<Q[Name]> & { after?: string; limit?: number },
  ): Promise<Paged<T>>;
  /** False when it exists already. Of two racing calls, exactly one is true. */
  create(
    id: string,
    fields: Fields<T, Q[keyof Q]>,
    ...sequels: Sequel[]
  ): Promise<boolean>;
  merge(
    id: string,
    fields: Fields<T, Q[keyof Q]>,
    ...sequels: Sequel[]
  ): Promise<void>;
  /** A merge to be made within a transaction. */
  merging(id: string, fields: Fields<T, Q[keyof Q]>): DocumentWrite;
  delete(id: string, ...sequels: Sequel[]): Promise<void>;
  deleteAll<Name extends keyof Q>(
    query: Name,
    match: Match<Q[Name]>,
  ): Promise<void>;
  /** Keeps a read, a check and a write of one record together. */
  locked<Result>(id: string, work: () => Promise<Result>): Promise<Result>;
  /** The same, all or nothing. `decide` may run several times. */
  transact(id: string, decide: (stored: unknown) => Commit): Promise<void>;
}

function filtersOf(
  { equal = [], contains }: NamedQuery,
  match: Record<string, unknown>,
): Filter[] {
  const filters = equal.map((field): Filter => [field, '==', match[field]]);
  return contains
    ? [...filters, [contains, 'array-contains', match[contains]]]
    : filters;
}

/** A top-level Firestore collection. Browsers are denied them all. */
export function defineCollection<
  T,
  const Q extends Record<string, NamedQuery> = Record<never, never>,
>({
  name,
  schema,
  queries,
  personal,
  ...declared
}: Declaration<T, Q>): Collection<T, Q> {
  const merging = (id: string, fields: object): DocumentWrite => ({
    collection: name,
    id,
    how: 'merge',
    fields,
  });
  const deleting = (id: string): DocumentWrite => ({
    collection: name,
    id,
    how: 'delete',
  });
  const locked: Collection['locked'] = (id, work) =>
    withLock(`${name}-${id}`, work);

  async function committed(sequels: Sequel[]): Promise<void> {
    if (declared.public) refreshPublicPages();
    await followAll(sequels, 'firestore');
  }

  async function commit(
    writes: DocumentWrite[],
    sequels: Sequel[] = [],
  ): Promise<boolean> {
    const written = await writeDocuments([
      ...writes,
      ...sequels.map(({ document }) => document),
    ]);
    if (written) await committed(sequels);
    return written;
  }

  function named(query: keyof Q): NamedQuery {
    const found = queries?.[query];
    if (!found) throw new Error(`${name} declares no query ${String(query)}.`);
    return found;
  }

  async function* erase(
    where: Filter[],
    how: 'delete' | Untie,
  ): AsyncGenerator<void> {
    for (;;) {
      const found = await queryDocuments(name, {
        where,
        limit: ERASED_AT_ONCE,
      });
      if (found.length === 0) return;
      if (how === 'delete') await commit(found.map(({ key }) => deleting(key)));
      else
        await Promise.all(
          found.map(({ key }) => locked(key, () => untie(key, where, how))),
        );
      yield;
    }
  }

  async function untie(
    id: string,
    where: Filter[],
    fields: Untie,
  ): Promise<void> {
    const [found] = await readDocuments(name, [id]);
    if (
      where.every(([field, , value]) => Object(found?.value)[field] === value)
    )
      await commit([merging(id, fields())]);
  }

  function holdingOf({
    by,
    byEmail,
    view = (stored) => stored,
    ...tie
  }: DocumentTie): Holding {
    requireUntying(name, { by, ...tie });
    const shown = (found: Child[]): object[] =>
      found.map(({ key, value }) => view({ ...Object(value), id: key }));
    if (by === '.key')
      return {
        export: tie.export,
        read: async ({ uid }) =>
          shown(await readDocuments(name, [uid]))[0] ?? null,
        drop: (uid) => commit([deleting(uid)]),
      };

    const where = ({ uid, email }: Owner): Filter[] => [
      [by, '==', byEmail ? email.toLowerCase() : uid],
    ];
    const unknown = ({ email }: Owner): boolean => Boolean(byEmail && !email);
    return {
      export: tie.export,
      read: async (owner) =>
        unknown(owner)
          ? []
          : shown(
              await queryDocuments(name, {
                where: where(owner),
                limit: MOST_EXPORTED,
              }),
            ),
      async *erase(owner) {
        if (!unknown(owner)) yield* erase(where(owner), tie.erase);
      },
    };
  }

  const readMany = async (ids: string[]): Promise<T[]> =>
    parseChildren(schema, name, await readDocuments(name, ids));

  return {
    type: 'collection',
    name,
    schema,
    queries: Object.values(queries ?? {}),
    holdings: tiesOf(name, personal).map(holdingOf),
    readMany,
    merging,
    locked,
    read: async (id) => (await readMany([id]))[0] ?? null,
    has: async (id) => (await readDocuments(name, [id])).length > 0,
    create: (id, fields, ...sequels) =>
      commit([{ collection: name, id, how: 'create', fields }], sequels),
    merge: async (id, fields, ...sequels) =>
      void (await commit([merging(id, fields)], sequels)),
    delete: async (id, ...sequels) =>
      void (await commit([deleting(id)], sequels)),

    async page(query, { after, limit = LIMITS.listPage, ...match }) {
      const { order } = named(query);
      const where = filtersOf(named(query), match);
      // A string bound also leaves out records whose key is missing or of another type.
      if (order)
        where.push(
          order[1] === 'asc'
            ? [order[0], '>', after ?? '']
            : [order[0], '<', after ?? '\uffff'],
        );
      const found = await queryDocuments(name, {
        where,
        orderBy: order,
        limit: limit + 1,
      });
      const page = found.slice(0, limit);
      return {
        items: parseChildren(schema, name, page),
        next:
          order && found.length > limit
            ? String(Object(page.at(-1)?.value)[order[0]])
            : null,
      };
    },

    async deleteAll(query, match) {
      const steps = erase(filtersOf(named(query), match), 'delete');
      while (!(await steps.next()).done);
    },

    async transact(id, decide) {
      let sequels: Sequel[] = [];
      // The built-in Firestore isolates nothing, hence the lock.
      await locked(id, () =>
        transactDocument(name, id, (stored) => {
          const decided = decide(stored);
          sequels = decided.sequels ?? [];
          return [
            ...decided.writes,
            ...sequels.map(({ document }) => document),
          ];
        }),
      );
      await committed(sequels);
    },
  };
}
