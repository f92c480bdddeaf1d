import * as z from 'zod';
import { readFileSync } from 'node:fs';
import { defineCollection } from '../../lib/platform/records/collection';
import { GENERATED, indexesOf } from './generate';

test.each(Object.keys(GENERATED))(
  '%s is what "npm run rules" would write',
  (file) =>
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(GENERATED[file]),
);

test('a query gets an index when it both matches and orders', () => {
  const samples = defineCollection({
    name: 'samples',
    schema: z.object({}),
    queries: {
      ordered: { order: ['a', 'asc'] },
      matched: { equal: ['a', 'b'] },
      both: { equal: ['a'], contains: 'b', order: ['c', 'desc'] },
    },
    personal: 'none',
  });
  expect(indexesOf(samples)).toEqual([
    {
      collectionGroup: 'samples',
      queryScope: 'COLLECTION',
      fields: [
        { fieldPath: 'a', order: 'ASCENDING' },
        { fieldPath: 'b', arrayConfig: 'CONTAINS' },
        { fieldPath: 'c', order: 'DESCENDING' },
      ],
    },
  ]);
});
