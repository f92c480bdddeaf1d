import type { ReactNode } from 'react';
import { Byline } from '@/components/blog/byline';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';
import { newestPosts } from '@/lib/site/home/news';
import { Band } from './sections';

const SHOWN = 3;

/** It has its own heading, so that none is left standing when there are no posts. */
export async function LatestPosts({
  title = 'Latest posts',
}: {
  title?: string;
}): Promise<ReactNode> {
  const posts = (await newestPosts())?.slice(0, SHOWN);
  if (!posts?.length) return null;
  return (
    <Band title={title}>
      <div className="tiles">
        <ul>
          {posts.map(({ slug, title, authorName, date, excerpt }) => (
            <li key={slug}>
              <h3 dir="auto">
                <Link href={routes.post(slug)}>{title}</Link>
              </h3>
              <Byline date={date}>{authorName}</Byline>
              <p dir="auto" className="line-clamp-4">
                {excerpt}
              </p>
            </li>
          ))}
        </ul>
      </div>
      <p>
        <Link href={routes.blogs} className="inline-block min-h-11 link">
          All posts
        </Link>
      </p>
    </Band>
  );
}
