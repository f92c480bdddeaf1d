import 'server-only';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import {
  type Citable,
  citationFinder,
  type Finder,
} from '@/lib/shared/citations/find';
import { withDeadline } from '@/lib/shared/deadline';
import { type LibraryText, libraryTexts } from './records';

export const MOST_TEXTS = 300;

/** All the pages that a server draws in this time share one read, and in an outage one wait. */
const COPY_MS = 10_000;
const WAIT_MS = 1_000;

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as {
  finderCopy?: { at: number; finder: Promise<Finder> };
};

const filedAs = ({ title }: LibraryText): string => title.replace(/^The /i, '');

/** Every text as it is at this moment, those for members too, by title. */
export async function allTexts(): Promise<LibraryText[]> {
  const texts = await libraryTexts.query({
    orderBy: '.key',
    first: MOST_TEXTS,
  });
  return texts.sort((one, other) =>
    filedAs(one).localeCompare(filedAs(other), 'en', { numeric: true }),
  );
}

export function citableOf(text: LibraryText): Citable {
  const { id, names, chapters, codex, runs } = text;
  return { id, names: [...names, filedAs(text)], chapters, codex, runs };
}

/**
 * For whatever the server draws. A link gives away no more than a text's address, so it knows members' texts too.
 * While the backend is down it is the last one that was read, or else finds nothing.
 */
export function readFinder(): Promise<Finder> {
  let copy = shared.finderCopy;
  if (!copy || performance.now() - copy.at > COPY_MS) {
    const last = copy?.finder ?? citationFinder([]);
    const finder = optionalPart(() => withDeadline(allTexts(), WAIT_MS)).then(
      (texts) => (texts ? citationFinder(texts.map(citableOf)) : last),
    );
    copy = shared.finderCopy = { at: performance.now(), finder };
  }
  return copy.finder;
}

/** Call after a text is saved or deleted. */
export function showShelfChange(): void {
  shared.finderCopy = undefined;
  refreshPublicPages();
}
