import type { ReactNode } from 'react';
import { Emblem } from '@/components/drawings/emblem';
import { readContent } from '@/lib/platform/content/read';
import { named } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { ProseLink } from './prose-link';

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <div className="cards">{children}</div>;
}

interface CardProps {
  topic: string;
  children: ReactNode;
}

export async function Card({ topic, children }: CardProps): Promise<ReactNode> {
  const content = await readContent();
  const found = named(
    content,
    content.topics.find(({ id }) => id === topic),
    `content/topics.ts has no card "${topic}"`,
  );
  if (!found) return null;
  const { id, title } = found;
  return (
    <article id={id}>
      <Emblem topic={id} />
      <h2>{title}</h2>
      {children}
    </article>
  );
}

/** The nine cards in brief, each leading to its full text. */
export async function TopicCards(): Promise<ReactNode> {
  const { topics } = await readContent();
  return (
    <Cards>
      {topics.map(({ id, title, summary }) => (
        <article key={id}>
          <Emblem topic={id} />
          <h3>
            <ProseLink href={`${routes.about}#${id}`}>{title}</ProseLink>
          </h3>
          <p>{summary}</p>
        </article>
      ))}
    </Cards>
  );
}
