import type { MouseEventHandler, ReactNode } from 'react';
import { RecordingMark } from '@/components/recordings/recording-mark';
import { buttonClass } from '@/components/ui/button';
import type { PostCard } from '@/lib/features/blog/card';
import { routes } from '@/lib/shared/routes';
import { Byline } from './byline';
import { CardPicture } from './card-picture';

interface FeedCardProps {
  card: PostCard;
  first: boolean;
  /** Without it, the links lead to the post's own page. */
  onOpen?: MouseEventHandler<HTMLAnchorElement>;
}

export function FeedCard({ card, first, onOpen }: FeedCardProps): ReactNode {
  const { slug, title, picture, alt } = card;
  const opens = { href: routes.post(slug), onClick: onOpen };
  return (
    <article data-slug={slug}>
      <a {...opens} tabIndex={-1} aria-hidden>
        <CardPicture {...{ picture, alt, title, slug, first }} />
      </a>
      <div>
        <h2 dir="auto">
          {/* Read More is the card's one stop for the keyboard. */}
          <a {...opens} tabIndex={-1} className="hover:underline">
            {title}
          </a>
        </h2>
        <Byline date={card.date}>{card.authorName}</Byline>
        <p className="card-excerpt">{card.excerpt}</p>
        <div className="mt-auto flex flex-wrap items-center justify-between gap-3 pt-1">
          <a {...opens} className={buttonClass('secondary')}>
            Read More<span className="sr-only">: {title}</span>
          </a>
          <RecordingMark recording={card.recording} />
        </div>
      </div>
    </article>
  );
}
