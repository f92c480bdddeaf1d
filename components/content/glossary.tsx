import type { ReactNode } from 'react';
import { readContent } from '@/lib/platform/content/read';
import { fold } from '@/lib/shared/text/fold';
import { Greek } from './greek';

const letterOf = (term = ''): string | undefined =>
  [...fold(term)][0]?.toUpperCase();

export async function Glossary(): Promise<ReactNode> {
  const { glossary } = await readContent();
  const firstOfEachLetter = glossary.filter(
    ({ term }, index) => letterOf(term) !== letterOf(glossary[index - 1]?.term),
  );
  return (
    <>
      <nav aria-label="Terms by letter" className="letters">
        {firstOfEachLetter.map(({ id, term }) => (
          <a key={id} href={`#${id}`}>
            {letterOf(term)}
          </a>
        ))}
      </nav>
      <dl className="glossary">
        {glossary.map(({ id, term, greek, romanised, meaning }) => (
          <div key={id} id={id}>
            <dt>
              <dfn>{term}</dfn> {greek && <Greek>{greek}</Greek>}{' '}
              {romanised && <i>{romanised}</i>}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
