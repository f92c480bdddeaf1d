import type { ReactNode } from 'react';
import { RecordingMark } from '@/components/recordings/recording-mark';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { PageLinks } from '@/components/ui/page-links';
import { Empty } from '@/components/ui/states';
import type { AuthorPage } from '@/lib/features/blog/published';
import { routes } from '@/lib/shared/routes';
import { CardPicture } from './card-picture';
import { PostGrid } from './post-grid';

interface AuthorPostsProps {
  author: { displayName: string; handle: string };
  page: AuthorPage;
  before?: string;
}

export function AuthorPosts({
  author: { displayName, handle },
  page: { items, next, previous },
  before,
}: AuthorPostsProps): ReactNode {
  return (
    <section className="mt-12">
      <h2 className="mb-5 text-2xl wrap-anywhere">
        <bdi>{displayName}</bdi>&apos;s Blogs
      </h2>
      {items.length === 0 && <Empty>No blogs found.</Empty>}
      <PostGrid>
        {items.map((post) => (
          <article key={post.slug} data-slug={post.slug}>
            {post.picture && (
              <Link href={routes.post(post.slug)} tabIndex={-1} aria-hidden>
                <CardPicture
                  picture={post.picture}
                  alt={post.alt}
                  title={post.title}
                  slug={post.slug}
                />
              </Link>
            )}
            <div>
              <h3 dir="auto">
                <Link href={routes.post(post.slug)} className="link">
                  {post.title}
                </Link>
              </h3>
              <p className="typed">{post.excerpt}</p>
              <RecordingMark recording={post.recording} />
              <p className="mt-auto text-base text-muted">
                {post.date && <LocalTime at={post.date} />}
              </p>
            </div>
          </article>
        ))}
      </PostGrid>
      <PageLinks
        newest={before && routes.profile(handle)}
        newer={before && routes.profile(handle, previous ?? undefined)}
        older={next && routes.profile(handle, next)}
      />
    </section>
  );
}
