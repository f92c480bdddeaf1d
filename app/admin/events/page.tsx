import type { ReactNode } from 'react';
import { EventManager } from '@/components/events/event-manager';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Manage events';

export const metadata = privateMetadata(TITLE, routes.manageEvents);

export default function EventManagerPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <EventManager />
    </>
  );
}
