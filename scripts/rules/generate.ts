import type { Collection } from '../../lib/platform/records/collection';
import { COLLECTIONS, NODES } from '../../lib/site/records';

const FOLDER = 'lib/firebase/rules';

/** Firestore indexes single fields by itself, and joins those to answer a query that has no order. */
export function indexesOf({ name, queries }: Collection): object[] {
  return queries.flatMap(({ equal = [], contains, order }) => {
    const matched = [
      ...equal.map((fieldPath) => ({ fieldPath, order: 'ASCENDING' })),
      ...(contains ? [{ fieldPath: contains, arrayConfig: 'CONTAINS' }] : []),
    ];
    if (!order || matched.length === 0) return [];
    const last = {
      fieldPath: order[0],
      order: order[1] === 'asc' ? 'ASCENDING' : 'DESCENDING',
    };
    return {
      collectionGroup: name,
      queryScope: 'COLLECTION',
      fields: [...matched, last],
    };
  });
}

/** What each generated file holds, by its path. */
export const GENERATED = {
  [`${FOLDER}/database.rules.json`]: {
    rules: Object.fromEntries(
      NODES.filter(({ rules }) => Object.keys(rules).length > 0).map(
        ({ name, rules }) => [name, rules],
      ),
    ),
  },
  [`${FOLDER}/firestore.indexes.json`]: {
    indexes: COLLECTIONS.flatMap(indexesOf),
    fieldOverrides: [],
  },
};
