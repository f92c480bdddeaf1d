import type { ReactNode } from 'react';
import type { Topic } from '@/lib/features/blog/card';
import { routes } from '@/lib/shared/routes';

export function TopicLinks({ topics }: { topics: Topic[] }): ReactNode {
  if (topics.length === 0) return null;
  return (
    <nav aria-label="Topics" className="topic-links">
      Topics:
      {topics.map(({ key, name }) => (
        <a key={key} href={routes.topic(key)} dir="auto">
          {name}
        </a>
      ))}
    </nav>
  );
}
