import { createHash } from 'node:crypto';
import { under } from '../../lib/firebase/node-query';
import { readValue } from '../../lib/firebase/nodes';
import { ledger } from '../../lib/platform/records/records';
import { isObject } from './layout';
import type { Prepared } from './prepare';

export type Standing = 'new' | 'present' | 'different' | 'deleted';

const inKeyOrder = (_: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(
        Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
      )
    : value;

function fingerprint({ fields }: Prepared): string {
  const hash = createHash('sha256').update(JSON.stringify(fields, inKeyOrder));
  return hash.digest('hex').slice(0, 16);
}

/** The record and its line in the ledger, to be written in one step. */
export function entriesFor(record: Prepared): Record<string, unknown> {
  const place = `${record.kind}/${record.id}`;
  return {
    ...under(place, record.fields),
    [`${ledger.name}/${record.kind}:${record.id}`]: fingerprint(record),
  };
}

export async function standingOf(record: Prepared): Promise<Standing> {
  const { kind, id, fields } = record;
  const [stored, imported] = await Promise.all([
    readValue(`${kind}/${id}`),
    ledger.read(`${kind}:${id}`),
  ]);
  if (stored === null) return imported === null ? 'new' : 'deleted';
  const same =
    imported === null
      ? ['title', 'content', 'text'].every(
          (name) => (Object(stored)[name] ?? '') === (fields[name] ?? ''),
        )
      : imported === fingerprint(record);
  return same ? 'present' : 'different';
}
