import type { Field, Fields, ListField } from './field';
import {
  entriesIn,
  type Entry,
  fieldsIn,
  inWords,
  listOf,
  same,
  textIn,
  titleOf,
} from './values';
import { valueInWords } from './wording';

interface Versions<T = unknown> {
  /** What both began from. */
  base: T;
  mine: T;
  theirs: T;
}

/** Is told, in a sentence, of each thing that both changed. */
type Tell = (trail: string[], news: string) => void;

const each = <T, U>(
  { base, mine, theirs }: Versions<T>,
  pick: (value: T) => U,
): Versions<U> => ({
  base: pick(base),
  mine: pick(mine),
  theirs: pick(theirs),
});

function mergeFields(
  fields: Fields,
  versions: Versions,
  trail: string[],
  tell: Tell,
): Entry {
  const merged = { ...fieldsIn(versions.theirs), ...fieldsIn(versions.mine) };
  for (const [key, field] of Object.entries(fields)) {
    const inner = each(versions, (value) => fieldsIn(value)[key]);
    merged[key] = mergeAt(field, inner, [...trail, field.label], tell);
    if (merged[key] === undefined) delete merged[key];
  }
  return merged;
}

/** Entries by their id, or else their title. Two of one title are told apart by their order. */
function byIdentity(list: ListField, value: unknown): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const entry of entriesIn(list, value)) {
    let key = textIn(entry[list.ids ? 'id' : list.title]);
    while (entries.has(key)) key += '\0';
    entries.set(key, entry);
  }
  return entries;
}

function mergeList(
  list: ListField,
  versions: Versions,
  trail: string[],
  tell: Tell,
): unknown {
  const maps = each(versions, (value) => byIdentity(list, value));
  const { base, mine, theirs } = each(maps, (map) => [...map.keys()]);
  const moved = !same(
    mine.filter((key) => maps.base.has(key)),
    base.filter((key) => maps.mine.has(key)),
  );
  const order = new Set(moved ? [...mine, ...theirs] : [...theirs, ...mine]);

  const entries = [...order].flatMap<Entry>((key) => {
    const found = each(maps, (map) => map.get(key));
    const entry = found.mine ?? found.theirs ?? {};
    const within = [...trail, titleOf(list, entry)];
    if (found.mine && found.theirs)
      return mergeFields(list.fields, found, within, tell);
    if (!found.base) return entry;
    if (same(found.base, entry)) return [];
    tell(
      within,
      found.mine
        ? 'they removed or renamed it and you changed it, so it is still here.'
        : 'you removed or renamed it and they changed it, so theirs is still here.',
    );
    return entry;
  });
  return listOf(list, entries);
}

function mergeAt(
  field: Field,
  versions: Versions,
  trail: string[],
  tell: Tell,
): unknown {
  const { base, mine, theirs } = versions;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (field.kind === 'list') return mergeList(field, versions, trail, tell);
  if (field.kind === 'group')
    return mergeFields(field.fields, versions, trail, tell);
  const words = valueInWords(field, theirs);
  if (words !== valueInWords(field, mine))
    tell(trail, words ? `they put “${words}”` : 'they cleared it.');
  return mine;
}

/** Lays one person's changes over another's. Where both changed one field it keeps mine, and quotes theirs. */
export function merge(
  form: Field,
  versions: Versions,
): { value: unknown; clashes: string[] } {
  const clashes: string[] = [];
  const value = mergeAt(form, versions, [], (trail, news) =>
    clashes.push(`${inWords(trail)}: ${news}`),
  );
  return { value, clashes };
}
