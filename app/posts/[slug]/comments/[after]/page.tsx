import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { PublicComments } from '@/components/comments/public-comments';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeading } from '@/components/ui/page';
import { publishedPost } from '@/lib/features/blog/published';
import { publicComments } from '@/lib/features/comments/reading';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];
export const metadata = privateMetadata('More comments');

export default async function LaterCommentsPage({
  params,
}: {
  params: Promise<{ slug: string; after: string }>;
}): Promise<ReactNode> {
  const { slug, after } = await params;
  if (!SORT_KEY_PATTERN.test(after)) notFound();
  const [post, page] = await Promise.all([
    publishedPost(decodeSegment(slug)),
    publicComments(decodeSegment(slug), after),
  ]);
  if (!post) notFound();
  return (
    <Page width="text">
      <PageHeading
        title="More comments"
        lead={<bdi className="wrap-anywhere">{post.title}</bdi>}
      >
        <ButtonLink look="secondary" href={routes.post(post.slug)}>
          Back to the post
        </ButtonLink>
      </PageHeading>
      <PublicComments slug={post.slug} page={page} />
    </Page>
  );
}
