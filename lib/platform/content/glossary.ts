import { z } from 'zod';
import { distinctList, slug, text } from './check';

const entry = z.strictObject({
  id: slug,
  term: text,
  greek: z.string().regex(/^[\p{Script=Greek}\p{M} ]+$/u, 'Use Greek letters'),
  romanised: text,
  meaning: text,
});

export const glossarySchema = distinctList(entry, 'id').transform((entries) =>
  entries.sort((a, b) => a.term.localeCompare(b.term, 'en')),
);
