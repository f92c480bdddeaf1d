import { z } from 'zod';
import { distinctList, sample, text } from './check';

const book = z.strictObject({
  title: text,
  author: text,
  year: z.int(),
  shelf: z.enum(['introductions', 'sources', 'studies']),
  note: text,
  pdf: z
    .union(
      [z.boolean(), z.string().regex(/^(https:\/)?\/\S+$/)],
      'Write true, or the address of the file',
    )
    .default(false),
  review: z.boolean().default(false),
});

export const booksSchema = z.strictObject({
  sample,
  books: distinctList(book, 'title').refine(
    (books) => books.filter(({ review }) => review).length === 3,
    'Mark exactly three books with "review: true"',
  ),
});

export type Book = z.output<typeof book>;
