import { z } from 'zod';
import { text } from './check';

export const headingsSchema = z.strictObject({
  directory: text,
  seminary: text,
  parish: z.strictObject({
    worship: text,
    place: text,
    clergy: text,
    write: text,
  }),
  giving: z.strictObject({ online: text, note: text, cheque: text }),
  register: z.strictObject({
    note: text,
    ask: text,
    standings: z.strictObject({
      good: text,
      leave: text,
      retired: text,
      suspended: text,
      departed: text,
    }),
  }),
});

export type Headings = z.output<typeof headingsSchema>;
