import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { MembersReading } from '@/components/library/members-parts';
import { ReadingPage } from '@/components/library/reading-page';
import { absolute } from '@/lib/platform/config/server';
import { libraryPath } from '@/lib/shared/citations/span';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { FOR_MEMBERS, publicReading } from '@/lib/site/library/published';
import { pageMetadata, privateMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ id: string; address: string }>;
}

const load = cache(
  async (id: string, address: string) =>
    (await publicReading(id, decodeSegment(address))) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, address } = await params;
  const reading = await load(id, address);
  if (reading === FOR_MEMBERS) return privateMetadata('Library');
  const { citation, href, passages } = reading;
  return pageMetadata({
    title: citation,
    description: summary(
      `${citation}: ${passages[0]?.text.replace(/^# |\*/gm, '')}`,
    ),
    path: href,
    image: routes.shareImage(libraryPath(id)),
    type: 'article',
  });
}

export default async function PassagePage({
  params,
}: Props): Promise<ReactNode> {
  const { id, address } = await params;
  const reading = await load(id, address);
  return reading === FOR_MEMBERS ? (
    <MembersReading id={id} address={decodeSegment(address)} />
  ) : (
    <ReadingPage {...reading} url={absolute(reading.href)} />
  );
}
