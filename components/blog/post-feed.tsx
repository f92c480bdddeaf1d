'use client';

import { usePathname } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { PageLinks } from '@/components/ui/page-links';
import { Empty } from '@/components/ui/states';
import type { FeedPage } from '@/lib/features/blog/card';
import { useFeed } from '@/lib/features/blog/use-feed';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { FeedCard } from './feed-card';
import { PostGrid } from './post-grid';

const PostDialog = lazyPart(() => import('./post-dialog'));

/** The address becomes the post's, so Back closes the modal and a reload or a share gives the page. */
function openInModal(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (location.href !== event.currentTarget.href)
    history.pushState(null, '', event.currentTarget.href);
}

export function PostFeed({
  drawn,
  before,
}: {
  drawn: FeedPage;
  before?: string;
}): ReactNode {
  const { cards, next, previous, version } = useFeed(drawn, before);
  const open = decodeSegment(/^\/posts\/(.+)/.exec(usePathname())?.[1] ?? '');
  return (
    <>
      {cards.length === 0 && !next && <Empty>No blogs found.</Empty>}
      <PostGrid>
        {cards.map((card, index) => (
          <FeedCard
            key={card.slug}
            card={card}
            first={index === 0}
            onOpen={openInModal}
          />
        ))}
      </PostGrid>
      <PageLinks
        newest={before && routes.blogs}
        newer={
          before && (previous ? routes.blogsBefore(previous) : routes.blogs)
        }
        older={next && routes.blogsBefore(next)}
      />
      {open && (
        <PostDialog
          onClose={() => history.back()}
          key={open}
          slug={open}
          version={version}
          card={cards.find(({ slug }) => slug === open)}
        />
      )}
    </>
  );
}
