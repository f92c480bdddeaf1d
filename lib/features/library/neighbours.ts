import type { LibraryText } from '@/lib/platform/library/records';
import {
  addressOf,
  endsOf,
  libraryPath,
  refOf,
  type Span,
  spansIn,
} from '@/lib/shared/citations/span';
import type { Pointer, Reading, Section } from './schema';
import { dashed } from './wording';

export const sectionPath = (id: string, { address, anchor }: Section): string =>
  libraryPath(id, address) + (anchor && `#${anchor}`);

/**
 * Where a reader can go from the passages that are `shown`, which may be fewer than were `asked` for.
 * One passage leads to the next, and a run of them to the rest of its section or to the next section.
 */
export function neighbours(
  { id, chapters, runs }: LibraryText,
  sections: Section[],
  shown: Span,
  asked = shown,
): Pick<Reading, 'previous' | 'next' | 'context' | 'cutShort'> {
  const [from, to] = shown;
  const held = spansIn(runs);
  function keyBefore(key: number): number | undefined {
    const run = held.findLast(([first]) => first < key);
    return run && Math.min(run[1], key - 1);
  }
  function keyAfter(key: number): number | undefined {
    const run = held.find(([, last]) => last > key);
    return run && Math.max(run[0], key + 1);
  }
  const placed = sections.map((section) => {
    const ends = endsOf(section.address, chapters);
    return { section, first: ends?.[0][0] ?? 0, last: ends?.[1][1] ?? 0 };
  });
  const holding = (key: number): (typeof placed)[number] | undefined =>
    placed.find(({ first, last }) => first <= key && key <= last);

  function pointer([first, last]: Span): Pointer {
    const address = addressOf([first, last], chapters);
    const label = first > 0 ? dashed(address) : 'The opening';
    return { label, href: libraryPath(id, address) };
  }

  /** From a passage to the far end of its section. */
  function onward(key: number, backward: boolean): Pointer {
    const within = asked[0] < asked[1] && holding(key);
    if (!within) return pointer([key, key]);
    const first = keyAfter(within.first - 1) ?? key;
    const last = keyBefore(within.last + 1) ?? key;
    if (key !== (backward ? last : first))
      return pointer(backward ? [first, key] : [key, last]);
    const { title, address } = within.section;
    return { label: title, href: libraryPath(id, address) };
  }

  const [before, after] = [keyBefore(from), keyAfter(to)];
  const cutShort = after !== undefined && after <= asked[1];
  const own = holding(from);
  const isWider =
    own &&
    ((before ?? -1) >= own.first || (after ?? Infinity) <= own.last) &&
    to <= own.last;
  return {
    previous: before === undefined ? null : onward(before, true),
    next:
      after === undefined
        ? null
        : cutShort
          ? pointer([after, keyBefore(asked[1] + 1) ?? after])
          : onward(after, false),
    context: isWider
      ? `${libraryPath(id, own.section.address)}#p${refOf(from, chapters)}`
      : null,
    cutShort,
  };
}
