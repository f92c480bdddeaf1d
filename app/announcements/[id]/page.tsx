import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { AnnouncementArticle } from '@/components/announcements/announcement-article';
import { MembersPart } from '@/components/announcements/members-part';
import { Page } from '@/components/ui/page';
import { publicAnnouncement } from '@/lib/features/announcements/reading';
import { readFinder } from '@/lib/platform/library/shelf';
import { summary } from '@/lib/shared/text/excerpt';
import { idSchema } from '@/lib/shared/validate';
import { pageMetadata, privateMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(publicAnnouncement);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const shown = await load((await params).id);
  if (!shown) return privateMetadata('Announcement');
  return pageMetadata({
    title: shown.title,
    description: summary(shown.excerpt) || shown.title,
    path: shown.href,
    type: 'article',
  });
}

/** One that is for members has the same page as one that does not exist. */
export default async function AnnouncementPage({
  params,
}: Props): Promise<ReactNode> {
  const id = idSchema.safeParse((await params).id).data ?? notFound();
  const shown = await load(id);
  return (
    <>
      {shown && (
        <Page width="text">
          <AnnouncementArticle {...shown} find={await readFinder()} />
        </Page>
      )}
      <MembersPart id={id} isPublic={shown !== null} />
    </>
  );
}
