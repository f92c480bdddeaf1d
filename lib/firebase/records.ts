import type { Child } from './node-query';

export interface RecordSchema<T> {
  safeParse: (value: unknown) => { data?: T };
}

/** Undefined for a malformed record. */
export function tryRecord<T>(
  schema: RecordSchema<T>,
  id: string,
  value: unknown,
): T | undefined {
  return schema.safeParse(typeof value === 'object' ? { ...value, id } : value)
    .data;
}

/** A stored record with its key as `id`. A malformed one is logged and read as missing. */
export function parseRecord<T>(
  schema: RecordSchema<T>,
  place: string,
  id: string,
  value: unknown,
): T | null {
  if (value === null || value === undefined) return null;
  const data = tryRecord(schema, id, value);
  if (data === undefined)
    console.warn(`Skipped the malformed record ${place}/${id}.`);
  return data ?? null;
}

export function parseChildren<T>(
  schema: RecordSchema<T>,
  place: string,
  children: Child[],
): T[] {
  return children.flatMap(
    ({ key, value }) => parseRecord(schema, place, key, value) ?? [],
  );
}
