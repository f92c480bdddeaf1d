import type { ReactNode } from 'react';
import type { Passage } from '@/lib/features/library/schema';
import { libraryPath, refOf } from '@/lib/shared/citations/span';
import { Blocks, Words } from './passage-words';

interface PassageListProps {
  /** With an id, each of several passages links to its own page. */
  text: { id?: string; chapters: boolean };
  passages: Passage[];
  heading?: 'h2' | 'h3';
}

export function PassageList({
  text: { id, chapters },
  passages,
  heading = 'h2',
}: PassageListProps): ReactNode {
  return (
    <div>
      {passages.map(({ key, before, text, notes }) => {
        const ref = refOf(key, chapters);
        const isLinked = id && passages.length > 1;
        return (
          <div
            key={key}
            id={isLinked ? `p${ref}` : undefined}
            className="passage"
          >
            {before && <Blocks text={before} heading={heading} />}
            <div>
              {key > 0 &&
                (isLinked ? (
                  <a href={libraryPath(id, ref)} className="number">
                    {ref}
                  </a>
                ) : (
                  <span className="number">{ref}</span>
                ))}{' '}
              <Blocks text={text} heading={heading} />
            </div>
            {notes.length > 0 && (
              <ul aria-label="Notes">
                {notes.map((note) => (
                  <li key={note} dir="auto">
                    <Words>{note}</Words>
                  </li>
                ))}
              </ul>
            )}
          </div>
        );
      })}
    </div>
  );
}
