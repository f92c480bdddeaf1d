import 'server-only';
import type { Content } from '@/lib/platform/content/content';
import { readFinder } from '@/lib/platform/library/shelf';
import { citationsIn } from '@/lib/shared/citations/find';
import { AppError } from '@/lib/shared/errors';
import { shortAddress, webAddress } from '@/lib/shared/text/web-address';
import { fileFacts } from './files';
import type { ChosenReading, Reading } from './schema';

type Found = Pick<Reading, 'title' | 'href'>;

function refuse(readings: string): never {
  throw new AppError('invalid', readings, { readings });
}

function book(title: string, { books, pages }: Content): Found {
  const listed = books.books.find((each) => each.title === title);
  if (!listed) refuse(`“${title}” is not on the book list.`);
  const list = pages.find(({ name }) => name === 'recommended');
  return {
    title: `${listed.author}, ${title} (${listed.year})`,
    href: typeof listed.pdf === 'string' ? listed.pdf : (list?.path ?? ''),
  };
}

async function find(
  { kind, source }: ChosenReading,
  program: string,
  content: Content,
): Promise<Found> {
  if (kind === 'book') return book(source, content);
  if (kind === 'link') {
    const href = webAddress(source) ?? '';
    return { title: shortAddress(href), href };
  }
  if (kind === 'library') {
    const finder = await readFinder();
    // A part with no name, as in "John 1:5; 3:16", belongs to the one before it.
    const missing = source
      .split(/;(?=[^;]*\p{L})/u)
      .find((part) => citationsIn(part, finder).length === 0);
    if (missing !== undefined)
      refuse(
        `The library has no passage “${missing.trim()}”. Give the name of a text that is in it, and a number.`,
      );
    return { title: source, href: '' };
  }
  const file = await fileFacts(program, source);
  if (!file)
    refuse(
      'A reading’s file is no longer stored. Remove it, and choose it again.',
    );
  return { title: file.name, href: '' };
}

/** One that the lesson had already stays as it was, even if its book has since left the list. */
export function findReadings(
  chosen: ChosenReading[],
  earlier: Reading[],
  program: string,
  content: Content,
): Promise<Reading[]> {
  return Promise.all(
    chosen.map(async (reading) => {
      const { title, href } =
        earlier.find(
          ({ kind, source }) =>
            kind === reading.kind && source === reading.source,
        ) ?? (await find(reading, program, content));
      return { ...reading, title, href };
    }),
  );
}
