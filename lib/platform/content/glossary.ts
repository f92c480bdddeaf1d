import { z } from 'zod';
import { distinctList, slug, text } from './check';

const entry = z.strictObject({
  id: slug,
  term: text,
  greek: z
    .string()
    .regex(/^[\p{Script=Greek}\p{M} ]+$/u, 'Use Greek letters')
    .optional(),
  romanised: text.optional(),
  meaning: text,
});

export const glossarySchema = distinctList(entry, 'id').transform((entries) =>
  entries.sort((a, b) => a.term.localeCompare(b.term, 'en')),
);

/** The term with its original, as in "Aeon (αἰών, aiōn)". */
export function fullTerm({
  term,
  greek,
  romanised,
}: z.output<typeof entry>): string {
  const original = [greek, romanised].filter(Boolean).join(', ');
  return original ? `${term} (${original})` : term;
}
