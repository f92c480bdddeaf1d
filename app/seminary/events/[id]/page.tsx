import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { EventArticle } from '@/components/events/event-article';
import { StructuredData } from '@/components/ui/structured-data';
import type { EventView } from '@/lib/features/events/event';
import { publicEvent, viewOf } from '@/lib/features/events/published';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { formatDay } from '@/lib/shared/time/format';
import { eventData } from '@/lib/site/seo/event-data';
import { pageMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(async (id: string): Promise<EventView> =>
  viewOf((await publicEvent(id)) ?? notFound()),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, title, description, rhythm, shown } = await load(
    (await params).id,
  );
  return pageMetadata({
    title: `${title}: ${rhythm || formatDay(shown.date)}`,
    description: summary(`${shown.label}. ${description}`),
    path: routes.event(id),
  });
}

export default async function EventPage({ params }: Props): Promise<ReactNode> {
  const { community, parishes } = await readContent();
  const event = await load((await params).id);
  return (
    <>
      <StructuredData data={eventData(event, community)} />
      <EventArticle
        event={event}
        parish={parishes.find(({ id }) => id === event.parish)}
      />
    </>
  );
}
