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

/** What any page may know of the library. */
interface Glance {
  find: Finder;
  /** Whether there is a text for them to read. */
  forVisitors: boolean;
  forMembers: boolean;
}

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as {
  shelfCopy?: { at: number; glance: Promise<Glance> };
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

const glanceAt = (texts: LibraryText[]): Glance => ({
  find: citationFinder(texts.map(citableOf)),
  forVisitors: texts.some(({ membersOnly }) => !membersOnly),
  forMembers: texts.length > 0,
});

/** For every page. While the backend is down it gives the last that it knew, or else an empty library. */
export function glanceAtShelf(): Promise<Glance> {
  let copy = shared.shelfCopy;
  if (!copy || performance.now() - copy.at > COPY_MS) {
    const last = copy?.glance ?? glanceAt([]);
    const glance = optionalPart(() => withDeadline(allTexts(), WAIT_MS)).then(
      (texts) => (texts ? glanceAt(texts) : last),
    );
    copy = shared.shelfCopy = { at: performance.now(), glance };
  }
  return copy.glance;
}

/** For whatever the server draws. A link gives away no more than an address, so it knows members' texts too. */
export const readFinder = async (): Promise<Finder> =>
  (await glanceAtShelf()).find;

/** Call after a text is saved or deleted. */
export function showShelfChange(): void {
  shared.shelfCopy = undefined;
  refreshPublicPages();
}
