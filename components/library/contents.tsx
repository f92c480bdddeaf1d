import type { ReactNode } from 'react';
import { sectionPath } from '@/lib/features/library/neighbours';
import type { Opening } from '@/lib/features/library/schema';
import { libraryPath, spansIn } from '@/lib/shared/citations/span';

/** A text with more is listed only by its sections. */
const MOST_NUMBERS = 200;

export function Contents({ text, sections, whole }: Opening): ReactNode {
  const { id, chapters, count, runs } = text;
  const isNamed =
    !chapters && sections.some(({ title }) => /[^\d–]/.test(title));
  const listsNumbers = chapters || count <= MOST_NUMBERS;
  const numbers = chapters
    ? sections.map(({ address }) => address)
    : spansIn(listsNumbers ? runs : '0').flatMap(([from, to]) =>
        Array.from({ length: to - from + 1 }, (_, at) => from + at).filter(
          Boolean,
        ),
      );
  return (
    <nav aria-label="Contents" className="flex flex-col gap-4 print:hidden">
      <h2 className="text-2xl">{chapters ? 'Chapters' : 'Contents'}</h2>
      {(isNamed || !listsNumbers) && (
        <div
          className={`library-links ${isNamed ? '' : 'grid grid-cols-2 gap-x-4 sm:grid-cols-4'}`}
        >
          {sections.map((section, at) => (
            <a key={at} href={sectionPath(id, section)} dir="auto">
              {section.title}
            </a>
          ))}
        </div>
      )}
      {listsNumbers && (
        <div className="library-numbers">
          {numbers.map((number) => (
            <a key={number} href={libraryPath(id, `${number}`)}>
              {number}
            </a>
          ))}
        </div>
      )}
      {whole && (
        <a href={whole} className="min-h-11 self-start py-2 link">
          Read or print it all on one page
        </a>
      )}
    </nav>
  );
}
