import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { SeminaryPage } from '@/components/content/seminary-page';
import { EventList } from '@/components/events/event-list';
import { StructuredData } from '@/components/ui/structured-data';
import { upcomingEvents } from '@/lib/features/events/published';
import { absolute } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { eventListData } from '@/lib/site/seo/event-data';
import { listedMetadata } from '@/lib/site/seo/metadata';

// /seminary/events is rewritten here, as /blogs is to /feed.
export const revalidate = 30;
export const generateStaticParams = (): [] => [];

export const generateMetadata = (): Promise<Metadata> =>
  listedMetadata(routes.events);

export default async function EventsPage({
  params,
}: {
  params: Promise<{ which: string }>;
}): Promise<ReactNode> {
  const content = await readContent();
  const page = pageAt(content, routes.events);
  if ((await params).which !== 'upcoming') notFound();
  const events = await upcomingEvents();
  return (
    <SeminaryPage page={page}>
      {events.length > 0 && (
        <StructuredData data={eventListData(events, content.community)} />
      )}
      <EventList events={events} feed={absolute(routes.calendar)} />
    </SeminaryPage>
  );
}
