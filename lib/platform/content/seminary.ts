import { z } from 'zod';
import { distinctList, sample, text } from './check';

const factList = z.strictObject({
  sample,
  entries: distinctList(
    z.strictObject({ name: text, note: text.optional() }),
    'name',
  ),
});

export const seminarySchema = z.strictObject({
  degreeStatement: text,
  tuition: z.strictObject({ opening: text, sample }),
  state: z.strictObject({ name: text, sample }),
  lists: z.record(z.string(), factList),
});
