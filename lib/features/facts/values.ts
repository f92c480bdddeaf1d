import type { Field, ListField, Path } from './field';

// A value may be of any shape: it comes from a request, from history or from a half-filled form.

export type Entry = Record<string, unknown>;

export const fieldsIn = (value: unknown): Entry =>
  typeof value === 'object' && value !== null ? (value as Entry) : {};

export const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** Whatever the order of their fields. */
export function same(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object')
    return one === other;
  const [a, b] = [fieldsIn(one), fieldsIn(other)];
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((within, key) => fieldsIn(within)[key], value);

/** Those of a list that is stored by key are given that key as their `id`. */
export function entriesIn({ ids }: ListField, value: unknown): Entry[] {
  if (ids === 'key')
    return Object.entries(fieldsIn(value)).map(([id, entry]) => ({
      ...fieldsIn(entry),
      id,
    }));
  return Array.isArray(value) ? value.map(fieldsIn) : [];
}

export const listOf = ({ ids }: ListField, entries: Entry[]): unknown =>
  ids === 'key'
    ? Object.fromEntries(entries.map(({ id, ...entry }) => [id, entry]))
    : entries;

/** An entry's step in a path. */
export const keyOf = (
  { ids }: ListField,
  entry: Entry,
  index: number,
): string | number => (ids === 'key' ? textIn(entry.id) : index);

/** Marks an id that stands in until the entry is saved. */
export const UNSAVED = 'unsaved-';

export function titleOf(list: ListField, entry: Entry): string {
  const id = textIn(entry.id);
  const title = textIn(entry[list.title]).trim();
  // An earlier release's lists have only their keys.
  const key = list.ids === 'key' && !id.startsWith(UNSAVED) && id;
  return title.slice(0, 100) || key || `Unnamed ${list.noun}`;
}

export interface Place {
  field: Field;
  value: unknown;
  path: Path;
  /** The labels and titles that lead to it. */
  trail: string[];
}

function placesWithin({ field, value, path, trail }: Place): Place[] {
  if (field.kind === 'group')
    return Object.entries(field.fields).map(([key, inner]) => ({
      field: inner,
      value: fieldsIn(value)[key],
      path: [...path, key],
      trail: [...trail, inner.label],
    }));
  if (field.kind !== 'list') return [];
  return entriesIn(field, value).map((entry, index) => ({
    field: { kind: 'group', label: field.noun, fields: field.fields },
    value: entry,
    path: [...path, keyOf(field, entry, index)],
    trail: [...trail, titleOf(field, entry)],
  }));
}

/** Every group, list, entry and field, each before those within it. */
export function* placesIn(field: Field, value: unknown): Generator<Place> {
  function* from(place: Place): Generator<Place> {
    yield place;
    for (const inner of placesWithin(place)) yield* from(inner);
  }
  yield* from({ field, value, path: [], trail: [] });
}

/** The deepest place along a path, whose entries go by their position or their id. */
export function placeAt(field: Field, value: unknown, path: Path): Place {
  let place: Place = { field, value, path: [], trail: [] };
  for (const step of path.map(String)) {
    const inner = placesWithin(place).find(
      (each) =>
        String(each.path.at(-1)) === step || fieldsIn(each.value).id === step,
    );
    if (!inner) break;
    place = inner;
  }
  return place;
}

export const inWords = (trail: string[]): string => trail.join(' › ');

export const samplesIn = (field: Field, value: unknown): Place[] =>
  [...placesIn(field, value)].filter(
    (place) => place.field.kind === 'sample' && place.value === true,
  );
