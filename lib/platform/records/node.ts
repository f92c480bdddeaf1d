import 'server-only';
import { type Child, type NodeQuery, under } from '@/lib/firebase/node-query';
import {
  type Changes,
  isKey,
  pagesOfNodes,
  queryNodes,
  readValue,
  updateNodes,
} from '@/lib/firebase/nodes';
import {
  parseChildren,
  parseRecord,
  type RecordSchema,
} from '@/lib/firebase/records';
import {
  type Holding,
  type Personal,
  requireUntying,
  type Tie,
  tiesOf,
  type Untie,
} from './personal';
import type { Rules } from './rules';
import { type Sequel, writeNodes } from './sequel';

const PAGE = 100;
const SCANNED_AT_ONCE = 2000;

/** `by` may also be a path that ends in `$uid`, such as `likes/$uid`. That child alone is theirs. */
interface NodeTie<T> extends Tie<'delete' | Untie> {
  /** What else must go with a record, such as its entries in an index. */
  also?: (record: T) => Changes;
}

interface Declaration<T> {
  name: string;
  /** An object is given its key as `id`. */
  schema: RecordSchema<T>;
  /** How many keys lie between the node and a record. One, unless this says otherwise. */
  depth?: 0 | 2;
  /** The children that queries order by. */
  indexes?: string[];
  /** What a browser may do. Without any, nothing. */
  rules?: Rules;
  personal: Personal<NodeTie<T>>;
  /** It describes the present moment, so it is neither backed up nor cleared by a restore. */
  passing?: true;
}

export interface NodeStore<T = unknown> {
  type: 'node';
  name: string;
  schema: RecordSchema<T>;
  depth: number;
  passing: boolean;
  /** With its indexes. */
  rules: Rules;
  holdings: Holding[];
  read(...keys: string[]): Promise<T | null>;
  /** In ascending order. At a depth of 2, `parent` is the first key. */
  query(query: NodeQuery, parent?: string): Promise<T[]>;
  /** Sets these fields and leaves the rest. */
  merge(key: string, fields: Partial<T>, ...sequels: Sequel[]): Promise<void>;
  delete(key: string, ...sequels: Sequel[]): Promise<void>;
}

/** What lies at `{path}/{uid}`. */
export function keyedHolding(path: string, tie: Tie<unknown>): Holding {
  if (tie.by !== '.key' || tie.erase !== 'delete')
    throw new Error(
      `${path} lies under a uid, so it can only be deleted, by '.key'.`,
    );
  return {
    export: tie.export,
    read: async ({ uid }) => (await readValue(`${path}/${uid}`)) ?? undefined,
    drop: (uid) => updateNodes({ [`${path}/${uid}`]: null }),
  };
}

function indexedHolding<T>(
  name: string,
  schema: RecordSchema<T>,
  { by, erase, also, ...tie }: NodeTie<T>,
): Holding {
  const page = (uid: string, first: number, after?: string): Promise<Child[]> =>
    queryNodes(name, {
      orderBy: by,
      [after ? 'startAfter' : 'startAt']: { value: uid, key: after },
      endAt: { value: uid },
      first,
    });

  function erasure({ key, value }: Child): Changes {
    if (erase !== 'delete') return under(`${name}/${key}`, erase());
    const record = also && parseRecord(schema, name, key, value);
    return { ...(record ? also(record) : {}), [`${name}/${key}`]: null };
  }

  return {
    export: tie.export,
    async read({ uid }) {
      const all: Child[] = [];
      for (let full = true; full;) {
        const found = await page(uid, PAGE, all.at(-1)?.key);
        all.push(...found);
        full = found.length === PAGE;
      }
      return Object.fromEntries(all.map(({ key, value }) => [key, value]));
    },
    async *erase({ uid }) {
      for (;;) {
        // One post can take thousands of index entries with it.
        const found = await page(uid, also ? 1 : PAGE);
        if (found.length === 0) return;
        yield await updateNodes(Object.assign({}, ...found.map(erasure)));
      }
    },
  };
}

/** A child that is named for its owner has no index, so the whole node is read. */
function scannedHolding(name: string, tie: Tie<unknown>): Holding {
  const pathOf = (uid: string): string => tie.by.replace('$uid', uid);
  const keysIn = (page: Child[], uid: string): string[] =>
    page
      .filter(({ value }) =>
        pathOf(uid)
          .split('/')
          .reduce((node, key) => Object(node)[key], value),
      )
      .map(({ key }) => key);

  return {
    export: tie.export,
    scans: true,
    async read({ uid }) {
      const keys = [];
      for await (const page of pagesOfNodes(name, SCANNED_AT_ONCE))
        keys.push(...keysIn(page, uid));
      return keys;
    },
    async *erase({ uid }) {
      const bookmark = `deletions/${uid}/${name}:${tie.by.replace(/\W/g, '')}`;
      const after = String((await readValue(bookmark)) ?? '');
      for await (const page of pagesOfNodes(name, SCANNED_AT_ONCE, after)) {
        const removals = keysIn(page, uid).map((key) => [
          `${name}/${key}/${pathOf(uid)}`,
          null,
        ]);
        yield await updateNodes({
          ...Object.fromEntries(removals),
          [bookmark]: page.at(-1)?.key,
        });
      }
    },
  };
}

/** A top-level node of the Realtime Database. */
export function defineNode<T>({
  name,
  schema,
  depth,
  indexes = [],
  rules,
  personal,
  passing,
}: Declaration<T>): NodeStore<T> {
  const ties = tiesOf(name, personal);
  const indexOn = [
    ...new Set([
      ...indexes,
      ...ties.map(({ by }) => by).filter((by) => /^\w+$/.test(by)),
    ]),
  ];
  const pathOf = (keys: (string | undefined)[]): string =>
    [name, ...keys].filter(Boolean).join('/');

  return {
    type: 'node',
    name,
    schema,
    depth: depth ?? 1,
    passing: passing ?? false,
    rules: { ...(indexOn.length > 0 && { '.indexOn': indexOn }), ...rules },
    holdings: ties.map((tie) => {
      if (tie.by === '.key') return keyedHolding(name, tie);
      if (depth !== undefined)
        throw new Error(
          `At its depth, ${name} can belong to someone only by '.key'.`,
        );
      requireUntying(name, tie);
      return tie.by.endsWith('/$uid')
        ? scannedHolding(name, tie)
        : indexedHolding(name, schema, tie);
    }),
    read: async (...keys) =>
      keys.every(isKey)
        ? parseRecord(
            schema,
            pathOf(keys.slice(0, -1)),
            keys.at(-1) ?? '',
            await readValue(pathOf(keys)),
          )
        : null,
    query: async (query, parent) =>
      parseChildren(
        schema,
        pathOf([parent]),
        await queryNodes(pathOf([parent]), query),
      ),
    merge: (key, fields, ...sequels) =>
      writeNodes(under(`${name}/${key}`, fields), ...sequels),
    delete: (key, ...sequels) =>
      writeNodes({ [`${name}/${key}`]: null }, ...sequels),
  };
}
