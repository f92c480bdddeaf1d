import type { ReactNode } from 'react';
import { Emblem } from '@/components/drawings/emblem';
import { Link } from '@/components/ui/link';
import { topicById, topics } from '@/lib/platform/content/topics';
import { routes } from '@/lib/shared/routes';

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <div className="cards">{children}</div>;
}

interface CardProps {
  topic: string;
  children: ReactNode;
}

export function Card({ topic, children }: CardProps): ReactNode {
  const { id, title } = topicById(topic);
  return (
    <article id={id}>
      <Emblem topic={id} />
      <h2>{title}</h2>
      {children}
    </article>
  );
}

/** The nine cards in brief, each leading to its full text. */
export function TopicCards(): ReactNode {
  return (
    <Cards>
      {topics.map(({ id, title, summary }) => (
        <article key={id}>
          <Emblem topic={id} />
          <h3>
            <Link href={`${routes.about}#${id}`}>{title}</Link>
          </h3>
          <p>{summary}</p>
        </article>
      ))}
    </Cards>
  );
}
