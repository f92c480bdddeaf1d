import 'server-only';
import { openText, textsFor } from '@/lib/features/library/reading';
import type { CitedReading, Opening } from '@/lib/features/library/schema';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { type LibraryText, libraryTexts } from '@/lib/platform/library/records';
import { CHAPTER, libraryPath, spansIn } from '@/lib/shared/citations/span';
import { routes } from '@/lib/shared/routes';
import { readCited } from './cited-by';

// All that cached pages may know of the library. Of a text for members, that is only that there is one.

export const FOR_MEMBERS = 'for members';

export type Published<T> = T | typeof FOR_MEMBERS | null;

const published = <T>(
  id: string,
  key: string,
  read: () => Promise<T | null>,
): Promise<Published<T>> =>
  withLastGood(`library/${id}/${key}`, async () => {
    const found = await read();
    if (found) return found;
    return (await libraryTexts.read(id))?.membersOnly ? FOR_MEMBERS : null;
  });

export const publicTexts = (): Promise<LibraryText[]> =>
  withLastGood('library', () => textsFor(null));

export const publicOpening = (id: string): Promise<Published<Opening>> =>
  published(id, '', () => openText(null, id));

export const publicReading = (
  id: string,
  address: string,
): Promise<Published<CitedReading>> =>
  published(id, address, () => readCited(null, id, address));

/** The chapters of a text that has them, and otherwise its passages. */
function addressesIn({ runs, chapters }: LibraryText): string[] {
  const numbers = spansIn(runs).flatMap(([from, to]) =>
    chapters
      ? Math.floor(from / CHAPTER)
      : Array.from(
          { length: Math.min(to, 99_999) - from + 1 },
          (_, at) => from + at,
        ),
  );
  return [...new Set(numbers)].filter(Boolean).map(String);
}

/** For the sitemap. Title pages come first, in case it fills up. */
export async function libraryEntries(): Promise<
  { path: string; modified?: string }[]
> {
  const texts = await publicTexts();
  const entry = (
    text: LibraryText,
    address = '',
  ): { path: string; modified: string } => ({
    path: libraryPath(text.id, address),
    modified: new Date(text.updatedAt).toISOString(),
  });
  return [
    ...(texts.length > 0 ? [{ path: routes.library }] : []),
    ...texts.map((text) => entry(text)),
    ...texts.flatMap((text) =>
      addressesIn(text).map((each) => entry(text, each)),
    ),
  ];
}
