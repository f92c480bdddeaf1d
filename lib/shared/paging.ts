import * as z from 'zod';

export interface Paged<T> {
  items: T[];
  /** Pass this as `after` for the next page. Null on the last. */
  next: string | null;
}

export const pageQuerySchema = z.object({
  after: z
    .string()
    .max(600)
    .refine(
      // Firestore indexes no more of a value, and its emulator never answers a longer bound.
      (key) => new TextEncoder().encode(key).length <= 1500,
      'That is no place in this list.',
    )
    .optional(),
});

export const searchQuerySchema = pageQuerySchema.extend({
  q: z.string().max(200).optional(),
});

/** With `id`, the list holds only the record that a form of that id made, if it made one. */
export const recordQuerySchema = pageQuerySchema.extend({
  id: z.string().max(128).optional(),
});
