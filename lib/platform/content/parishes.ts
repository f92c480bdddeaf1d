import { z } from 'zod';
import { fold, foldedWords } from '@/lib/shared/text/fold';
import { distinctList, sample, slug, text } from './check';
import { secureLink } from './secure-link';

const parish = z.strictObject({
  /** The last part of its address. Events and clergy hold it, so it outlasts a change of name. */
  id: slug,
  name: text,
  /** Its town. */
  place: text.optional(),
  address: text.optional(),
  mapUrl: secureLink.optional(),
  about: text.optional(),
  email: z
    .email('Write an email address, such as parish@example.org')
    .optional(),
  sample,
});

export const parishesSchema = distinctList(parish, 'id', 0);

export type Parish = z.output<typeof parish>;

type Written = z.input<typeof parish>;

const NO_PLACE_YET = 'Town and state to come';

const LONGEST_ID = 60;

const idFrom = (name: string): string =>
  fold(name)
    .replace(/['’]/g, '')
    .slice(0, LONGEST_ID)
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? '';

const formerList = z.object({
  sample,
  entries: z.array(z.object({ name: z.string(), note: z.string().optional() })),
});

/** Format 1 listed them in `content/seminary.ts`. That list stands until the owner fills in `content/parishes.ts`. */
export function parishesIn(file: Written[], lists: object): Written[] {
  const list =
    'parishes' in lists ? formerList.safeParse(lists.parishes).data : undefined;
  const untouched =
    file.length > 0 &&
    file.every(({ sample, place }) => sample && place === NO_PLACE_YET);
  if (!list || !untouched) return file;
  const taken = new Set<string>();
  return list.entries.map(({ name, note }) => {
    const stem = idFrom(name) || 'parish';
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return {
      id,
      name,
      ...(note && { place: note }),
      ...(list.sample && { sample: true }),
    };
  });
}

const plain = (words: string): string =>
  foldedWords(words.replace(/['’]/g, ''))
    .map((word) => (word === 'saint' ? 'st' : word))
    .join(' ');

/**
 * The parish that someone means by these words: its name, with or without its town, or the name that its id
 * was made from. A name that two parishes share means neither.
 */
export function parishNamed(
  parishes: Parish[],
  words: string,
): Parish | undefined {
  const typed = plain(words);
  if (!typed) return undefined;
  const named = parishes.filter(({ name, place = '' }) =>
    [name, `${name} ${place}`].map(plain).includes(typed),
  );
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  return parishes.find(({ id }) => plain(id) === typed);
}
