import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { type Kind, KINDS } from './kinds';
import { placeAt } from './cursor';

const LONGEST_PAGE = 50;

export const searchSchema = z.object({
  q: z
    .string()
    .max(LIMITS.search, `A search can be at most ${LIMITS.search} characters.`)
    .default(''),
  kind: z
    .enum(
      Object.keys(KINDS) as Kind[],
      `The kind must be one of ${Object.keys(KINDS).join(', ')}.`,
    )
    .optional(),
  after: z
    .string()
    .max(2_000)
    .refine(
      (cursor) => !cursor || placeAt(cursor),
      'Pass as “after” the “next” of an earlier answer.',
    )
    .optional(),
  limit: z.coerce
    .number(`The limit must be a number from 1 to ${LONGEST_PAGE}.`)
    .int()
    .min(1)
    .max(LONGEST_PAGE)
    .optional(),
});

export type SearchOptions = Omit<z.output<typeof searchSchema>, 'q'>;

/** From one offset in a text up to another. */
export type Span = [start: number, end: number];

export interface SearchResult {
  kind: Kind;
  url: string;
  title: string;
  excerpt: string;
  /** Where the words that were sought are. */
  marks: { title: Span[]; excerpt: Span[] };
  /** Such as its author, or its date. */
  detail?: string;
  /** When a comment or a message was written. */
  writtenAt?: number;
}

export interface SearchPage {
  items: SearchResult[];
  next: string | null;
  /** Those of which the reader has a result, whichever was asked for. */
  kinds: Kind[];
  /** Nothing had the words as typed, so these allow for a slip. */
  near: boolean;
  /** Some kind of record could not be read. */
  partial: boolean;
}
