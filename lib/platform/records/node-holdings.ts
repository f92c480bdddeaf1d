import 'server-only';
import { type Child, under } from '@/lib/firebase/node-query';
import {
  type Changes,
  pagesOfNodes,
  queryNodes,
  readValue,
  updateNodes,
} from '@/lib/firebase/nodes';
import { parseRecord, type RecordSchema } from '@/lib/firebase/records';
import type { Holding, Tie, Untie } from './personal';

const PAGE = 100;
const SCANNED_AT_ONCE = 2000;

type Stepwise = Extract<Holding, { erase: unknown }>;

/** `by` may also be a path that ends in `$uid`, such as `likes/$uid`. That child alone is theirs. */
export interface NodeTie<T> extends Tie<'delete' | Untie> {
  /** What else must go with a record, such as its entries in an index. */
  also?: (record: T) => Changes;
  /** At a depth of 2, for a field: the first keys under which this person has records. */
  within?: (uid: string) => Promise<string[]>;
  /** For `$uid`: the paths, below the node, that an index lists for them. Null while it may lack some. */
  listed?: (uid: string) => Promise<string[] | null>;
}

export function indexedHolding<T>(
  name: string,
  schema: RecordSchema<T>,
  { by, erase, also, ...tie }: NodeTie<T>,
): Stepwise {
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
        // One post can take many index entries with it.
        const found = await page(uid, also ? 1 : PAGE);
        if (found.length === 0) return;
        yield await updateNodes(Object.assign({}, ...found.map(erasure)));
      }
    },
  };
}

/** The same under each of several first keys, which the download puts before a record's own. */
export function nestedHolding<T>(
  name: string,
  schema: RecordSchema<T>,
  tie: NodeTie<T>,
  within: (uid: string) => Promise<string[]>,
): Holding {
  const part = (parent: string): Stepwise =>
    indexedHolding(`${name}/${parent}`, schema, tie);
  return {
    export: tie.export,
    async read(owner) {
      const all = {};
      for (const parent of await within(owner.uid))
        Object.assign(
          all,
          under(parent, Object(await part(parent).read(owner))),
        );
      return all;
    },
    async *erase(owner) {
      for (const parent of await within(owner.uid))
        yield* part(parent).erase(owner);
    },
  };
}

/** Firebase cannot index a child that is named for its owner, so another node lists where they are. */
export function listedHolding(
  name: string,
  tie: Tie<unknown>,
  listed: (uid: string) => Promise<string[] | null>,
): Holding {
  const scanned = scannedHolding(name, tie);
  const pathOf = (key: string, uid: string): string =>
    `${name}/${key}/${tie.by.replace('$uid', uid)}`;

  /** Those that are still there, a page at a time. An entry outlasts a record that is deleted. */
  async function* present(
    keys: string[],
    uid: string,
  ): AsyncGenerator<string[]> {
    for (let at = 0; at < keys.length; at += PAGE) {
      const page = keys.slice(at, at + PAGE);
      const values = await Promise.all(
        page.map((key) => readValue(pathOf(key, uid))),
      );
      yield page.filter((_, index) => values[index] !== null);
    }
  }

  return {
    ...scanned,
    async read(owner) {
      const keys = await listed(owner.uid);
      if (!keys) return scanned.read(owner);
      const found = [];
      for await (const page of present(keys, owner.uid)) found.push(...page);
      return found;
    },
    async *erase(owner) {
      const { uid } = owner;
      const keys = await listed(uid);
      if (!keys) return yield* scanned.erase(owner);
      for await (const page of present(keys, uid))
        if (page.length > 0)
          yield await updateNodes(
            Object.fromEntries(page.map((key) => [pathOf(key, uid), null])),
          );
    },
  };
}

/** With no list to go by, the whole node is read. */
function scannedHolding(name: string, tie: Tie<unknown>): Stepwise {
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
