import type { ReactNode } from 'react';
import { Breadcrumbs } from '@/components/content/breadcrumbs';
import { ProfileLink } from '@/components/profiles/profile-link';
import Prose from '@/components/prose/prose';
import { Player } from '@/components/recordings/player';
import { ReportPost } from '@/components/reports/report-post';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import type { PostView } from '@/lib/features/blog/card';
import { readingMinutes } from '@/lib/features/blog/post';
import { absolute } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { readFinder } from '@/lib/platform/library/shelf';
import { routes } from '@/lib/shared/routes';
import { Byline } from './byline';
import { EditLink } from './edit-link';
import { WholePicture } from './post-picture';
import { TopicLinks } from './topic-links';

export async function PostArticle({
  post,
  children,
}: {
  post: PostView;
  /** What follows it on the page. */
  children: ReactNode;
}): Promise<ReactNode> {
  const { community } = await readContent();
  const { title, authorName, authorHandle, content } = post;
  return (
    <Page width="text">
      <div className="-mt-4 mb-3 flex items-start justify-between gap-3 text-base print:hidden">
        <div className="min-w-0">
          <Breadcrumbs
            above={[
              { label: 'Home', href: routes.home },
              { label: 'Blogs', href: routes.blogs },
            ]}
            current={title}
          />
        </div>
        <EditLink id={post.id} authorId={post.authorId} />
      </div>
      <article className="post-article">
        <header className="border-b-4 border-double border-line pb-6">
          <h1 dir="auto" className="page-title">
            {title}
          </h1>
          <div className="mt-5 flex items-end justify-between gap-4">
            <Byline date={post.date}>
              {authorHandle ? (
                <ProfileLink handle={authorHandle}>{authorName}</ProfileLink>
              ) : (
                authorName
              )}
            </Byline>
            <p className="shrink-0 text-base leading-normal text-muted print:hidden">
              {readingMinutes(content)} min read
            </p>
          </div>
        </header>
        <WholePicture post={post} />
        {post.recording && (
          <Player recording={post.recording} name={post.slug} />
        )}
        <Prose
          content={content}
          markdown={post.markdown}
          find={await readFinder()}
        />
        <TopicLinks topics={post.topics} />
      </article>
      <p className="mt-6 hidden break-before-avoid border-t border-line pt-2 text-sm wrap-anywhere text-muted print:block">
        {community.name} · {decodeURI(absolute(routes.post(post.slug)))}
      </p>
      <div className="mt-12 flex flex-wrap justify-between gap-3 border-t border-line pt-6 print:hidden">
        <ButtonLink look="secondary" href={routes.blogs}>
          More posts
        </ButtonLink>
        <ReportPost id={post.id} />
      </div>
      {children}
    </Page>
  );
}
