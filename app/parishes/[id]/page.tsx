import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ParishArticle } from '@/components/parishes/parish-article';
import { StructuredData } from '@/components/ui/structured-data';
import { upcomingEvents } from '@/lib/features/events/published';
import { clergyOf } from '@/lib/features/parishes/clergy';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import type { Parish } from '@/lib/platform/content/parishes';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { pageMetadata } from '@/lib/site/seo/metadata';
import { parishData } from '@/lib/site/seo/parish-data';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ id: string }>;
}

async function parishIn({ params }: Props): Promise<Parish> {
  const [{ id }, { parishes }] = await Promise.all([params, readContent()]);
  return parishes.find((parish) => parish.id === id) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { id, name, place, about, sample } = await parishIn(props);
  const title = place && !sample ? `${name}, ${place}` : name;
  return {
    ...(await pageMetadata({
      title,
      description: summary(
        about ?? `${title}: when and where it meets, and how to write to it.`,
      ),
      path: routes.parish(id),
    })),
    ...(sample && { robots: { index: false } }),
  };
}

export default async function ParishPage(props: Props): Promise<ReactNode> {
  const parish = await parishIn(props);
  const { community, parishes, pages, headings } = await readContent();
  const [events, clergy] = await Promise.all([
    optionalPart(async () =>
      (await upcomingEvents()).filter((event) => event.parish === parish.id),
    ),
    optionalPart(() => clergyOf(parish.id, parishes)),
  ]);
  const isListed = pages.some(({ path }) => path === routes.parishes);
  return (
    <>
      {!parish.sample && (
        <StructuredData data={parishData(parish, events ?? [], community)} />
      )}
      <ParishArticle {...{ parish, headings, events, clergy, isListed }} />
    </>
  );
}
