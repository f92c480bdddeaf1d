import type { z } from 'zod';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Field, Path, TextField } from './field';
import {
  entriesIn,
  fieldsIn,
  inWords,
  type Place,
  placeAt,
  placesIn,
  textIn,
} from './values';

interface Fault {
  path: Path;
  message: string;
}

const MOST_NAMED = 10;

const TEXT_LIMITS = {
  line: LIMITS.factLine,
  paragraph: LIMITS.factParagraph,
  email: LIMITS.email,
  link: LIMITS.link,
};

export const limitOf = ({ kind, limit }: TextField): number =>
  limit ?? TEXT_LIMITS[kind];

const figure = (number: number): string => number.toLocaleString('en-US');

function textFault(
  value: unknown,
  limit: number,
  breaks = false,
): string | undefined {
  const text = textIn(value);
  if (text.length > limit) return `Write at most ${figure(limit)} characters`;
  const rest = breaks ? text.replace(/[\t\r\n]/g, '') : text;
  if (/[\p{Cc}\p{Cs}]/u.test(rest))
    return 'This holds a character that cannot be shown here. Type it afresh';
  return undefined;
}

function limitFault({ field, value }: Place): string | undefined {
  switch (field.kind) {
    case 'line':
    case 'paragraph':
    case 'email':
    case 'link':
      return textFault(value, limitOf(field), field.kind === 'paragraph');
    case 'pdf':
      return textFault(value, LIMITS.factParagraph);
    case 'picture':
      return textFault(fieldsIn(value).alt, LIMITS.pictureAlt);
    case 'number': {
      if (typeof value !== 'number') return undefined;
      const { most, decimals = 0 } = field;
      if (value > most) return `This can be at most ${figure(most)}`;
      if (Number(value.toFixed(decimals)) === value) return undefined;
      return decimals
        ? `Write at most ${decimals} figures after the point`
        : 'Write a whole number';
    }
    case 'list': {
      const entries = entriesIn(field, value);
      if (entries.length > field.most)
        return `This can hold at most ${figure(field.most)} entries`;
      return entries.some(({ id }) => !/^[\w-]{0,80}$/.test(textIn(id)))
        ? 'An id can have at most 80 letters, digits and hyphens'
        : undefined;
    }
    default:
      return undefined;
  }
}

/** Stops at a list that is too long, so that its refusal is quick. */
function pastLimits(form: Field, value: unknown): Fault[] {
  const faults = [];
  for (const place of placesIn(form, value)) {
    const message = limitFault(place);
    if (message) faults.push({ path: place.path, message });
    if (message && place.field.kind === 'list') break;
  }
  return faults;
}

/** For issues that the schema has no words of its own for. */
function plainly(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys')
    return `There is no field named ${issue.keys.join(', ').slice(0, 100)}`;
  if (issue.input === undefined || issue.input === '') return 'Fill this in';
  return issue.code === 'invalid_type' && issue.expected === 'number'
    ? 'Write a number'
    : 'This is not valid';
}

/** Its `fields` go by their paths, such as `contact.email` and `3.steps.0.title`. */
export function refusalOf(
  form: Field,
  value: unknown,
  faults: Fault[],
): AppError {
  const fields = new Map<string, string>();
  const sentences = [];
  for (const { path, message } of faults.slice(0, MOST_NAMED)) {
    if (fields.has(path.join('.'))) continue;
    const sentence = message.replace(/\.?$/, '.');
    const { trail } = placeAt(form, value, path);
    fields.set(path.join('.'), sentence);
    sentences.push(`${inWords(trail) || form.label}: ${sentence}`);
  }
  return new AppError(
    'invalid',
    sentences.join(' '),
    Object.fromEntries(fields),
  );
}

/** The limits hold for edits alone, so that no file in `content/` stops building. */
export function requireValid(
  form: Field,
  schema: z.ZodType,
  value: unknown,
): void {
  const past = pastLimits(form, value);
  if (past.length > 0) throw refusalOf(form, value, past);
  if (JSON.stringify(value ?? null).length > LIMITS.factFile)
    throw new AppError(
      'too-large',
      `${form.label} can hold at most ${figure(LIMITS.factFile)} characters in all.`,
    );
  const { error } = schema.safeParse(value, { error: plainly });
  if (error) throw refusalOf(form, value, error.issues as Fault[]);
}
