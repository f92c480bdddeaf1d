import 'server-only';
import { type NodeQuery, under } from '@/lib/firebase/node-query';
import {
  isKey,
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
  indexedHolding,
  listedHolding,
  nestedHolding,
  type NodeTie,
} from './node-holdings';
import {
  type Holding,
  type Personal,
  requireUntying,
  type Tie,
  tiesOf,
} from './personal';
import type { Rules } from './rules';
import { type Sequel, writeNodes } from './sequel';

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

/** An index stands just above the records that it orders. */
function indexed(rules: Rules, indexOn: string[], depth?: number): Rules {
  if (indexOn.length === 0) return rules;
  if (depth !== 2) return { '.indexOn': indexOn, ...rules };
  const parent = Object.keys(rules).find((key) => key[0] === '$') ?? '$parent';
  return { ...rules, [parent]: indexed(Object(rules[parent]), indexOn) };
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
    rules: indexed(rules ?? {}, indexOn, depth),
    holdings: ties.map((tie) => {
      if (tie.by === '.key') return keyedHolding(name, tie);
      requireUntying(name, tie);
      if (tie.listed) return listedHolding(name, tie, tie.listed);
      if (tie.within) return nestedHolding(name, schema, tie, tie.within);
      if (depth !== undefined || tie.by.includes('$'))
        throw new Error(
          `That way, ${name} can belong to someone only with 'within' or 'listed'.`,
        );
      return indexedHolding(name, schema, tie);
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
