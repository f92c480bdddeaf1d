import type { ReactNode } from 'react';
import { readContent } from '@/lib/platform/content/read';
import { Greek } from './greek';

export async function Glossary(): Promise<ReactNode> {
  const { glossary } = await readContent();
  const firstOfEachLetter = glossary.filter(
    ({ term }, index) => term[0] !== glossary[index - 1]?.term[0],
  );
  return (
    <>
      <nav aria-label="Terms by letter" className="letters">
        {firstOfEachLetter.map(({ id, term }) => (
          <a key={id} href={`#${id}`}>
            {term[0]}
          </a>
        ))}
      </nav>
      <dl className="glossary">
        {glossary.map(({ id, term, greek, romanised, meaning }) => (
          <div key={id} id={id}>
            <dt>
              <dfn>{term}</dfn> <Greek>{greek}</Greek> <i>{romanised}</i>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
