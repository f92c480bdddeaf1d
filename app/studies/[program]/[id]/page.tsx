import type { ReactNode } from 'react';
import { LessonPage } from '@/components/lessons/lesson-page';
import { MembersOnly } from '@/components/session/members-only';
import { Page } from '@/components/ui/page';
import { decodeSegment } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Lesson');
export const generateStaticParams = (): [] => [];

export default async function Lesson({
  params,
}: {
  params: Promise<{ program: string; id: string }>;
}): Promise<ReactNode> {
  const { program, id } = await params;
  return (
    <MembersOnly title="Lesson" invitation="read your lessons">
      <Page width="text">
        <LessonPage program={decodeSegment(program)} id={decodeSegment(id)} />
      </Page>
    </MembersOnly>
  );
}
