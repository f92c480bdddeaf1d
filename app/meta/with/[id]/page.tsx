import type { ReactNode } from 'react';
import { Opening } from '@/components/conversations/opening';
import { MembersOnly } from '@/components/session/members-only';
import { decodeSegment } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Private message';

export const metadata = privateMetadata(TITLE);
export const generateStaticParams = (): [] => [];

export default async function OpeningPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const uid = decodeSegment((await params).id);
  return (
    <MembersOnly title={TITLE} invitation="write to a member">
      <Opening key={uid} title={TITLE} uid={uid} />
    </MembersOnly>
  );
}
