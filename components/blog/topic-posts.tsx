import type { ReactNode } from 'react';
import { Breadcrumbs } from '@/components/content/breadcrumbs';
import { Page, PageHeading } from '@/components/ui/page';
import { PageLinks } from '@/components/ui/page-links';
import type { TopicPage } from '@/lib/features/blog/published';
import { routes } from '@/lib/shared/routes';
import { FeedCard } from './feed-card';
import { FollowLinks } from './follow-links';
import { PostGrid } from './post-grid';

export function TopicPosts({
  page: {
    topic: { key, name },
    cards,
    next,
    previous,
  },
  before,
}: {
  page: TopicPage;
  before?: string;
}): ReactNode {
  return (
    <Page>
      <div className="-mt-4 mb-3 text-base print:hidden">
        <Breadcrumbs
          above={[
            { label: 'Home', href: routes.home },
            { label: 'Blogs', href: routes.blogs },
          ]}
          current={name}
        />
      </div>
      <PageHeading
        title={<bdi>{name}</bdi>}
        lead="Posts on this topic, newest first."
      />
      <PostGrid>
        {cards.map((card, index) => (
          <FeedCard key={card.slug} card={card} first={index === 0} />
        ))}
      </PostGrid>
      <PageLinks
        newest={before && routes.topic(key)}
        newer={before && routes.topic(key, previous ?? undefined)}
        older={next && routes.topic(key, next)}
      />
      <FollowLinks feed={routes.topicFeed(key)} />
    </Page>
  );
}
