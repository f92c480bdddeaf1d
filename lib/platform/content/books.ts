import { z } from 'zod';
import { distinctList, sample, text } from './check';

const PDF_ADDRESS = 'Give an address that begins with https://';

const book = z.strictObject({
  title: text,
  author: text,
  year: z.int('Write the year in figures'),
  shelf: z.enum(['introductions', 'sources', 'studies']),
  note: text,
  pdf: z
    .union(
      [z.boolean(), z.string().regex(/^(https:\/)?\/\S+$/, PDF_ADDRESS)],
      PDF_ADDRESS,
    )
    .default(false),
  review: z.boolean().default(false),
});

export const booksSchema = z.strictObject({
  sample,
  books: distinctList(book, 'title').refine(
    (books) => books.filter(({ review }) => review).length === 3,
    'Mark exactly three books for review',
  ),
});

export type Book = z.output<typeof book>;
