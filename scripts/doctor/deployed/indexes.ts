import type { Firestore, Query } from 'firebase-admin/firestore';
import { codeOf } from '../../../lib/firebase/admin';
import shipped from '../../../lib/firebase/rules/firestore.indexes.json';
import { withDeadline } from '../../../lib/shared/deadline';
import type { Finding } from '../finding';

const FAILED_PRECONDITION = 9;
/** The SDK tries a refused query three times, with waits between. */
const DEADLINE_MS = 30_000;

type Index = (typeof shipped.indexes)[number];

/** One that only this index can answer. */
function queryFor(firestore: Firestore, index: Index): Query {
  let query: Query = firestore.collection(index.collectionGroup);
  for (const field of index.fields) {
    const { fieldPath, order } = field;
    query =
      field === index.fields.at(-1)
        ? query.orderBy(fieldPath, order === 'DESCENDING' ? 'desc' : 'asc')
        : query.where(fieldPath, order ? '==' : 'array-contains', '-');
  }
  return query.limit(1);
}

async function tryIndex(
  firestore: Firestore,
  index: Index,
): Promise<Finding[]> {
  try {
    await withDeadline(queryFor(firestore, index).get(), DEADLINE_MS);
    return [];
  } catch (error) {
    if (codeOf(error) !== FAILED_PRECONDITION) throw error;
    const fields = index.fields.map(({ fieldPath }) => fieldPath).join(', ');
    return [
      [
        'fix',
        `The index of ${index.collectionGroup} by ${fields} is missing, or still building. "npx firebase deploy" begins it.`,
      ],
    ];
  }
}

export async function tryIndexes(firestore: Firestore): Promise<Finding[]> {
  const { indexes } = shipped;
  const faults = (
    await Promise.all(indexes.map((index) => tryIndex(firestore, index)))
  ).flat();
  return faults.length > 0
    ? faults
    : [
        [
          'ok',
          `Firestore answers a query on each of the ${indexes.length} indexes.`,
        ],
      ];
}
