import * as z from 'zod/mini';

/** The picture, if any, of something unsent that this browser has stored. */
export const keptPictureSchema = z.nullable(
  z.object({
    url: z.string(),
    width: z.optional(z.number()),
    height: z.optional(z.number()),
  }),
);
