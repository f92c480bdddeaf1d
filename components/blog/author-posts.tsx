import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { PageLinks } from '@/components/ui/page-links';
import { Empty } from '@/components/ui/states';
import type { PostExcerpt } from '@/lib/features/blog/published';
import type { Paged } from '@/lib/shared/paging';
import { routes } from '@/lib/shared/routes';
import { CardPicture } from './post-picture';

interface AuthorPostsProps {
  author: { displayName: string; handle: string };
  page: Paged<PostExcerpt>;
  before?: string;
}

export function AuthorPosts({
  author: { displayName, handle },
  page: { items, next },
  before,
}: AuthorPostsProps): ReactNode {
  return (
    <section className="mt-12">
      <h2 className="mb-5 text-2xl wrap-anywhere">
        <bdi>{displayName}</bdi>&apos;s Blogs
      </h2>
      {items.length === 0 && <Empty>No blogs found.</Empty>}
      <div className="post-grid">
        {items.map((post) => (
          <article key={post.slug}>
            {post.picture && <CardPicture post={post} />}
            <div>
              <h3 dir="auto">
                <Link href={routes.post(post.slug)} className="link">
                  {post.title}
                </Link>
              </h3>
              <p className="typed">{post.excerpt}</p>
              <p className="mt-auto text-base text-muted">
                {post.date && <LocalTime at={post.date} />}
              </p>
            </div>
          </article>
        ))}
      </div>
      <PageLinks
        newest={before && routes.profile(handle)}
        older={next && routes.profile(handle, next)}
      />
    </section>
  );
}
