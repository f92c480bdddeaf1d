import * as z from 'zod';

export interface Paged<T> {
  items: T[];
  /** Pass this as `after` for the next page. Null on the last. */
  next: string | null;
}

export const pageQuerySchema = z.object({
  after: z.string().max(600).optional(),
});

export const searchQuerySchema = pageQuerySchema.extend({
  q: z.string().max(200).optional(),
});
