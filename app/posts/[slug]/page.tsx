import type { Metadata } from 'next';
import { notFound, permanentRedirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { PostArticle } from '@/components/blog/post-article';
import { PostComments } from '@/components/comments/post-comments';
import { StructuredData } from '@/components/ui/structured-data';
import type { PostView } from '@/lib/features/blog/card';
import { publishedPost } from '@/lib/features/blog/published';
import { numberedTitle } from '@/lib/features/blog/slug';
import { publicComments } from '@/lib/features/comments/reading';
import { movedTo } from '@/lib/features/wordpress/server/addresses';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { pageMetadata } from '@/lib/site/seo/metadata';
import { blogPosting } from '@/lib/site/seo/structured-data';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ slug: string }>;
}

const load = cache(async (segment: string): Promise<PostView> => {
  const asked = decodeSegment(segment);
  const post = await publishedPost(asked);
  // The site that came before may have kept its posts under /posts too.
  if (!post)
    permanentRedirect((await movedTo(routes.post(asked))) ?? notFound());
  if (post.slug !== asked) permanentRedirect(routes.post(post.slug));
  return post;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const post = await load((await params).slug);
  return pageMetadata({
    // A post may share its title with another, or with a page of the site.
    title: `${numberedTitle(post.title, post.slug)}, by ${post.authorName}`,
    sharedTitle: post.title,
    description: summary(post.excerpt) || post.title,
    path: routes.post(post.slug),
    image: post.picture?.url,
    type: 'article',
  });
}

export default async function PostPage({ params }: Props): Promise<ReactNode> {
  const { community } = await readContent();
  const { slug } = await params;
  const [post, comments] = await Promise.all([
    load(slug),
    optionalPart(() => publicComments(decodeSegment(slug))),
  ]);
  return (
    <>
      <StructuredData data={blogPosting(post, community)} />
      <PostArticle post={post}>
        <PostComments post={post} page={comments} />
      </PostArticle>
    </>
  );
}
