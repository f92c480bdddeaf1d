import type { ReactNode } from 'react';
import { PostManager } from '@/components/blog/post-manager';
import { MembersOnly } from '@/components/session/members-only';
import { decodeSegment } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Manage Blogs';

export const metadata = privateMetadata(TITLE);
export const generateStaticParams = (): [] => [];

export default async function ManageBlogsPage({
  params,
}: {
  params: Promise<{ handle: string }>;
}): Promise<ReactNode> {
  return (
    <MembersOnly title={TITLE} invitation="write and edit your posts">
      <PostManager handle={decodeSegment((await params).handle)} />
    </MembersOnly>
  );
}
