import type { ReactNode } from 'react';
import { routes } from '@/lib/shared/routes';

/** The feeds of a list of posts. They are files, so the router must not try to draw them. */
export function FollowLinks({
  feed,
  podcast = false,
}: {
  feed: string;
  podcast?: boolean;
}): ReactNode {
  return (
    <p className="mt-10 flex flex-wrap items-center justify-center gap-x-5 text-base text-muted print:hidden">
      Follow these posts:
      <a href={feed} type="application/rss+xml" className="py-2.5 link">
        RSS feed
      </a>
      {podcast && (
        <a
          href={routes.podcast}
          type="application/rss+xml"
          className="py-2.5 link"
        >
          Podcast feed
        </a>
      )}
    </p>
  );
}
