import { foldedWords } from '@/lib/shared/text/fold';
import { webAddress } from '@/lib/shared/text/web-address';
import type { Field, Fields, ListField } from './field';
import { entriesIn, type Entry, fieldsIn, listOf, textIn } from './values';

/** What a new entry starts with. */
export function blankOf(fields: Fields): Entry {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, field]) =>
      field.kind === 'choice' ? [[key, Object.keys(field.options)[0]]] : [],
    ),
  );
}

function freeId(title: string, noun: string, taken: Set<unknown>): string {
  const words = foldedWords(title).filter((word) => /^[a-z\d]+$/.test(word));
  const stem =
    words.join('-').slice(0, 60).replace(/-$/, '') || noun.replace(/ /g, '-');
  // A bare number would be read as a position.
  const first = /^\d+$/.test(stem) ? `n${stem}` : stem;
  let id = first;
  for (let count = 2; taken.has(id); count++) id = `${first}-${count}`;
  return id;
}

function tidyFields(fields: Fields, value: unknown, stored: unknown): Entry {
  const entry = { ...fieldsIn(value) };
  for (const [key, field] of Object.entries(fields)) {
    entry[key] = tidy(field, entry[key], fieldsIn(stored)[key]);
    if (entry[key] === undefined) delete entry[key];
  }
  return entry;
}

function tidyList(list: ListField, value: unknown, stored: unknown): unknown {
  if (value === undefined) return list.ids === 'key' ? {} : [];
  const saved = new Map(entriesIn(list, stored).map((each) => [each.id, each]));
  const taken = new Set(saved.keys());
  const entries = entriesIn(list, value).map((entry) => {
    const tidied = tidyFields(list.fields, entry, saved.get(entry.id));
    const title = textIn(entry[list.title]).trim();
    if (!list.ids || saved.has(entry.id) || !title) return tidied;
    const id = freeId(title, list.noun, taken);
    taken.add(id);
    return { ...tidied, id };
  });
  return listOf(list, entries);
}

/**
 * What was typed, in the shape of its file. An entry that is not yet stored gets an id from its title.
 * What cannot be read is left as it was typed, for the server to name.
 */
export function tidy(field: Field, value: unknown, stored: unknown): unknown {
  const text = textIn(value).toWellFormed().trim();
  switch (field.kind) {
    case 'line':
    case 'email':
      return text.replace(/\s+/g, ' ') || (field.optional ? undefined : '');
    case 'paragraph':
      return text || (field.optional ? undefined : '');
    case 'link':
      if (!text) return field.optional ? undefined : '';
      return text.startsWith('https://') ? text : (webAddress(text) ?? text);
    case 'number': {
      const figures = text.replace(/^\$\s*|,(?=\d{3}(?!\d))/g, '');
      if (!text || (field.nullable && /^0+(\.0*)?$/.test(figures)))
        return field.nullable ? null : undefined;
      return /^-?\d+(\.\d*)?$/.test(figures) ? Number(figures) : value;
    }
    case 'flag':
    case 'sample':
      return value === true || undefined;
    case 'pdf':
      return value === true || text || undefined;
    case 'group': {
      const entry = tidyFields(field.fields, value, stored);
      const empty = Object.values(entry).every((each) => each === '');
      return field.optional && empty ? undefined : entry;
    }
    case 'list':
      return tidyList(field, value, stored);
    default:
      return value;
  }
}
