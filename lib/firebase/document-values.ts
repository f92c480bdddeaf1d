import {
  DocumentReference,
  GeoPoint,
  Timestamp,
  type Firestore,
} from 'firebase-admin/firestore';
import { z } from 'zod';

/** A value as JSON. What JSON cannot hold becomes an array that begins with the type's name. */
export type SavedValue =
  | string
  | number
  | boolean
  | null
  | SavedFields
  | ['array', SavedValue[]]
  | ['timestamp' | 'point', number, number]
  | ['bytes' | 'number' | 'reference', string];

export interface SavedFields {
  [field: string]: SavedValue;
}

const savedValueSchema: z.ZodType<SavedValue> = z.lazy(() =>
  z.union([
    z.string(),
    z.number(),
    z.boolean(),
    z.null(),
    savedFieldsSchema,
    z.tuple([z.literal('array'), z.array(savedValueSchema)]),
    z.tuple([z.enum(['timestamp', 'point']), z.number(), z.number()]),
    z.tuple([z.enum(['bytes', 'number', 'reference']), z.string()]),
  ]),
);

export const savedFieldsSchema: z.ZodType<SavedFields> = z.record(
  z.string(),
  savedValueSchema,
);

export function encodeFields(fields: object): SavedFields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, encode(value)]),
  );
}

export function decodeFields(
  fields: SavedFields,
  firestore: Firestore,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      decode(value, firestore),
    ]),
  );
}

function encode(value: unknown): SavedValue {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number')
    return Number.isFinite(value) ? value : ['number', String(value)];
  if (Array.isArray(value)) return ['array', value.map(encode)];
  if (value instanceof Timestamp)
    return ['timestamp', value.seconds, value.nanoseconds];
  if (value instanceof GeoPoint)
    return ['point', value.latitude, value.longitude];
  if (value instanceof Uint8Array)
    return ['bytes', Buffer.from(value).toString('base64')];
  if (value instanceof DocumentReference) return ['reference', value.path];
  return value && typeof value === 'object' ? encodeFields(value) : null;
}

function decode(value: SavedValue, firestore: Firestore): unknown {
  if (value === null || typeof value !== 'object') return value;
  if (!Array.isArray(value)) return decodeFields(value, firestore);
  switch (value[0]) {
    case 'array':
      return value[1].map((item) => decode(item, firestore));
    case 'timestamp':
      return new Timestamp(value[1], value[2]);
    case 'point':
      return new GeoPoint(value[1], value[2]);
    case 'bytes':
      return Buffer.from(value[1], 'base64');
    case 'number':
      return Number(value[1]);
    case 'reference':
      return firestore.doc(value[1]);
  }
}
