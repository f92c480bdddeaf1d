import 'server-only';
import { parseChildren } from '@/lib/firebase/records';
import { queryNodes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { type LibraryText, libraryTexts } from '@/lib/platform/library/records';
import { allTexts, citableOf } from '@/lib/platform/library/shelf';
import { namesPattern } from '@/lib/shared/citations/find';
import {
  addressOf,
  libraryPath,
  refOf,
  type Span,
  spanAt,
} from '@/lib/shared/citations/span';
import { AppError, found, unavailable } from '@/lib/shared/errors';
import { sizeOf } from './binding';
import { LIBRARY_LIMITS } from './limits';
import { neighbours } from './neighbours';
import { libraryContents, libraryLeaves } from './records';
import type { Contents, Opening, Passage, Reading, Shelf } from './schema';
import { citationOf, NO_TEXT } from './wording';

/** A member in good standing, or null for a visitor and for whatever a cache may keep. */
export type Reader = Actor | null;

const mayRead = (reader: Reader, { membersOnly }: LibraryText): boolean =>
  reader !== null || !membersOnly;

export const textsFor = async (reader: Reader): Promise<LibraryText[]> =>
  (await allTexts()).filter((text) => mayRead(reader, text));

export async function shelfFor(reader: Reader): Promise<Shelf> {
  const texts = (await textsFor(reader)).map(citableOf);
  return { texts, hint: namesPattern(texts) };
}

/** Padded, so that a run of leaves is a range of keys. */
export const leafKey = (id: string, number: number): string =>
  `${id}:${String(number).padStart(4, '0')}`;

const MOST_LEAVES = 9999;

/** The passages of a text, which the caller may read. Without the numbers of two leaves, all of them. */
export async function passagesOf(
  { id, updatedAt }: LibraryText,
  first = 0,
  last = MOST_LEAVES,
): Promise<Passage[]> {
  const { name, schema } = libraryLeaves;
  const stored = await queryNodes(name, {
    orderBy: '.key',
    startAt: { value: leafKey(id, first) },
    endAt: { value: leafKey(id, last) },
    first: last - first + 1,
  });
  const leaves = parseChildren(schema, name, stored);
  // It was saved meanwhile, and may no longer be this reader's to see.
  if (leaves.some(({ version }) => version !== updatedAt)) throw unavailable();
  return leaves.flatMap(({ passages }) => passages);
}

async function open(
  reader: Reader,
  id: string,
): Promise<[LibraryText, Contents] | null> {
  const [text, contents] = await Promise.all([
    libraryTexts.read(id),
    libraryContents.read(id),
  ]);
  if (!text || !contents || !mayRead(reader, text)) return null;
  if (contents.version !== text.updatedAt) throw unavailable();
  return [text, contents];
}

const spanOf = (passages: Passage[]): Span => [
  passages[0]?.key ?? 0,
  passages.at(-1)?.key ?? 0,
];

/** Null if there is no such text for this reader. */
export async function openText(
  reader: Reader,
  id: string,
): Promise<Opening | null> {
  const opened = await open(reader, id);
  if (!opened) return null;
  const [text, { sections, leaves }] = opened;
  const passages = await passagesOf(text, 0, 0);
  const size = leaves.reduce((sum, [, length]) => sum + length, 0);
  const lastKey = Number(/\d+$/.exec(text.runs)?.[0]);
  const all = addressOf([spanOf(passages)[0], lastKey], text.chapters);
  return {
    text,
    sections,
    passages,
    next: neighbours(text, sections, spanOf(passages)).next,
    whole:
      leaves.length > 1 && size <= LIBRARY_LIMITS.reading
        ? libraryPath(id, all)
        : null,
  };
}

/** As much of a span as one page holds. Only the leaves that hold that are read. */
async function passagesIn(
  text: LibraryText,
  { leaves }: Contents,
  [from, to]: Span,
): Promise<Passage[]> {
  const first = Math.max(
    0,
    leaves.findLastIndex(([key]) => key <= from),
  );
  let [last, room] = [first, Number(LIBRARY_LIMITS.reading)];
  while (room > 0 && (leaves[last + 1]?.[0] ?? Infinity) <= to)
    room -= leaves[++last]?.[1] ?? 0;
  let size = 0;
  return (await passagesOf(text, first, last))
    .filter(({ key }) => key >= from && key <= to)
    .filter((passage) => (size += sizeOf(passage)) <= LIBRARY_LIMITS.reading);
}

/** The passages at an address such as `77`, `3-5` or `1:5`. Null if there are none for this reader. */
export async function readPassages(
  reader: Reader,
  id: string,
  typed: string,
): Promise<Reading | null> {
  const opened = await open(reader, id);
  const span = opened && spanAt(opened[0], typed);
  if (!span) return null;
  const [text, contents] = opened;
  const passages = await passagesIn(text, contents, span);
  if (passages.length === 0) return null;
  const shown = spanOf(passages);
  const { cutShort, ...around } = neighbours(
    text,
    contents.sections,
    shown,
    span,
  );
  const isChapters = text.chapters && /^\d+(-\d+)?$/.test(typed) && !cutShort;
  const address = isChapters
    ? [...new Set(shown.map((key) => refOf(key, true).split(':')[0]))].join('-')
    : addressOf(shown, text.chapters);
  return {
    text,
    citation: citationOf(text, address),
    href: libraryPath(id, address),
    passages,
    cutShort,
    ...around,
  };
}

/** Says why there was nothing to read. */
export async function missing(reader: Reader, id: string): Promise<never> {
  const text = found(await libraryTexts.read(id), NO_TEXT);
  throw mayRead(reader, text)
    ? new AppError('not-found', `“${text.title}” has no such passage.`)
    : new AppError(
        'signed-out',
        'This text is for members. Log in to read it.',
      );
}
