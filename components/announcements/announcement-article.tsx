import type { ReactNode } from 'react';
import Prose from '@/components/prose/prose';
import { LocalTime } from '@/components/ui/local-time';
import type { Shown } from '@/lib/features/announcements/schema';
import type { Finder } from '@/lib/shared/citations/find';

export function AnnouncementArticle({
  title,
  content,
  markdown,
  at,
  to,
  find,
}: Shown & { find?: Finder }): ReactNode {
  return (
    <article className="post-article">
      <header className="border-b-4 border-double border-line pb-6">
        <h1 dir="auto" className="page-title">
          {title}
        </h1>
        <p className="mt-4 text-base text-muted">
          Announced{to === 'members' && ' to members'} on{' '}
          <LocalTime at={at} show="date" />
        </p>
      </header>
      <Prose content={content} markdown={markdown} find={find} />
    </article>
  );
}
