import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { MembersReading } from '@/components/library/members-parts';
import { TitlePage } from '@/components/library/title-page';
import { libraryPath } from '@/lib/shared/citations/span';
import { summary } from '@/lib/shared/text/excerpt';
import { FOR_MEMBERS, publicOpening } from '@/lib/site/library/published';
import { pageMetadata, privateMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(
  async (id: string) => (await publicOpening(id)) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const opening = await load((await params).id);
  if (opening === FOR_MEMBERS) return privateMetadata('Library');
  const { id, title, credit } = opening.text;
  return pageMetadata({
    title,
    description: summary(`${title}. ${credit}`),
    path: libraryPath(id),
  });
}

export default async function TextPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const opening = await load(id);
  return opening === FOR_MEMBERS ? (
    <MembersReading id={id} />
  ) : (
    <TitlePage {...opening} />
  );
}
