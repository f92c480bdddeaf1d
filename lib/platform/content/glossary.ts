import { z } from 'zod';
import { glossary as data } from '@/content/glossary';
import { checkContent, distinctList, slug, text } from './check';

const entry = z.strictObject({
  id: slug,
  term: text,
  greek: z.string().regex(/^[\p{Script=Greek}\p{M} ]+$/u, 'Use Greek letters'),
  romanised: text,
  meaning: text,
});

export type GlossaryEntry = z.output<typeof entry>;

export const glossary: GlossaryEntry[] = checkContent(
  'content/glossary.ts',
  distinctList(entry, 'id'),
  data,
).sort((a, b) => a.term.localeCompare(b.term, 'en'));
