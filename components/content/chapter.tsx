import type { ReactNode } from 'react';
import type { InfoPage } from '@/lib/platform/content/pages';

interface ChapterProps {
  page: Pick<InfoPage, 'title' | 'description'>;
  children: ReactNode;
}

/** A page's title, its description and its prose. */
export function Chapter({ page, children }: ChapterProps): ReactNode {
  return (
    <div className="prose">
      <header className="chapter-head">
        <h1>{page.title}</h1>
        <p>{page.description}</p>
      </header>
      {children}
    </div>
  );
}
