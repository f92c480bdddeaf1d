import { z } from 'zod';
import { seminary as data } from '@/content/seminary';
import { checkContent, distinctList, sample, text } from './check';

const factList = z.strictObject({
  sample,
  entries: distinctList(
    z.strictObject({ name: text, note: text.optional() }),
    'name',
  ),
});

const schema = z.strictObject({
  degreeStatement: text,
  tuition: z.strictObject({ opening: text, sample }),
  state: z.strictObject({ name: text, sample }),
  lists: z.record(z.string(), factList),
});

export type FactList = z.output<typeof factList>;

export const seminary = checkContent('content/seminary.ts', schema, data);

export function listNamed(name: string): FactList {
  const list = seminary.lists[name];
  if (!list) throw new Error(`content/seminary.ts has no list named "${name}"`);
  return list;
}
