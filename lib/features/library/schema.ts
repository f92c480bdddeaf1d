import * as z from 'zod';
import type { LibraryText } from '@/lib/platform/library/records';
import { type Citable, nameKey } from '@/lib/shared/citations/find';
import { LIMITS } from '@/lib/shared/limits';
import { lineSchema, textSchema } from '@/lib/shared/validate';
import { LIBRARY_LIMITS, TOO_LONG } from './limits';

const passageSchema = z.object({
  key: z.int().min(0),
  /** The headings above it, each a line that begins with `# `. */
  before: z.string(),
  /** As it was typed, less its number. A heading within it is written as in `before`. */
  text: z.string(),
  /** Each begins with its mark, such as `[^1]`. */
  notes: z.array(z.string()),
});

export type Passage = z.output<typeof passageSchema>;

const sectionSchema = z.object({
  title: z.string(),
  address: z.string(),
  /** The id of its heading, where that may stand part of the way down. */
  anchor: z.string(),
});

/** A line of the contents. */
export type Section = z.output<typeof sectionSchema>;

/** The database would keep a node for each field of each verse, and drop empty lists. */
const asJson = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z
    .string()
    .transform((json): unknown => {
      try {
        return JSON.parse(json);
      } catch {
        return null;
      }
    })
    .pipe(schema as z.ZodType<z.output<T>>);

export const contentsSchema = z.object({
  sections: asJson(z.array(sectionSchema)),
  /** The first key of each leaf, and its length in characters. */
  leaves: asJson(z.array(z.tuple([z.int(), z.int()]))),
  version: z.number(),
});

export type Contents = z.output<typeof contentsSchema>;

export const leafSchema = z.object({
  passages: asJson(z.array(passageSchema)),
  version: z.number(),
});

const divisionSchema = z
  .string()
  .regex(
    /^(auto|numbers|verses|headings|paragraphs|pages( [A-Z]{1,4})?)$/,
    'Divide it by auto, numbers, verses, pages, headings or paragraphs.',
  );

export const sourceSchema = z.object({
  text: z.string(),
  division: divisionSchema.catch('auto'),
  joinLines: z.boolean().catch(false),
});

export type Source = z.output<typeof sourceSchema>;

const nameSchema = lineSchema('A name', LIBRARY_LIMITS.name).refine(
  (name) => /\p{L}[.)]?$/u.test(name),
  'A name must end in a letter, as Thomas and Gos. Thom. do. Leave out the number.',
);

export const textSaveSchema = z.strictObject({
  title: lineSchema('Title', LIMITS.title),
  names: z
    .preprocess(
      (names) =>
        typeof names === 'string'
          ? names.split(/[,;\n]/).filter((name) => name.trim())
          : names,
      z
        .array(nameSchema)
        .max(
          LIBRARY_LIMITS.names,
          `Give at most ${LIBRARY_LIMITS.names} names.`,
        ),
    )
    .transform((names) => [...new Set(names.filter(nameKey))])
    .default([]),
  credit: textSchema('Credit', LIBRARY_LIMITS.credit).default(''),
  rights: textSchema('Rights', LIBRARY_LIMITS.credit).default(''),
  membersOnly: z.boolean().default(false),
  text: z
    .string()
    .regex(/\S/, 'Paste the text, or open a file.')
    .refine(
      (text) => new Blob([text]).size <= LIBRARY_LIMITS.textBytes,
      TOO_LONG,
    ),
  division: divisionSchema.default('auto'),
  joinLines: z.boolean().default(false),
  /** The `updatedAt` of the version that was edited, or null for a new text. Without it, the save replaces any. */
  basedOn: z.number().nullable().optional(),
});

export type TextSave = z.output<typeof textSaveSchema>;

export type Editable = LibraryText & Source;

/** What a browser needs to find citations. */
export interface Shelf {
  texts: Citable[];
  /** Matches any of their names, so that the finder is fetched only for words that hold one. */
  hint: string;
}

export interface Pointer {
  label: string;
  href: string;
}

/** A title page. */
export interface Opening {
  text: LibraryText;
  sections: Section[];
  /** Its first leaf. */
  passages: Passage[];
  next: Pointer | null;
  /** The address of all of it, if one page can hold that and this one does not. */
  whole: string | null;
}

/** A passage, or a run of them. */
export interface Reading {
  text: LibraryText;
  /** Such as "Thomas 3–5". */
  citation: string;
  href: string;
  passages: Passage[];
  previous: Pointer | null;
  next: Pointer | null;
  /** The section in which it stands. */
  context: string | null;
  /** It goes on at `next`, since one page could not hold it. */
  cutShort: boolean;
}

/** With the public posts and pages that cite it. */
export type CitedReading = Reading & { citedBy: Pointer[] };
