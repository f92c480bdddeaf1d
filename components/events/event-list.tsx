import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { RecordList } from '@/components/ui/record-card';
import { Empty } from '@/components/ui/states';
import type { EventView } from '@/lib/features/events/event';
import { routes } from '@/lib/shared/routes';
import { EventCard } from './event-card';

export function EventList({
  events,
  feed,
}: {
  events: EventView[];
  feed: string;
}): ReactNode {
  return (
    <>
      <RecordList>
        {events.length === 0 && (
          <Empty>No events are planned just now. Please look again soon.</Empty>
        )}
        {events.map((event) => (
          <EventCard key={event.id} event={event} />
        ))}
      </RecordList>
      <section className="next-step">
        <h2>In your own calendar</h2>
        <p className="wrap-anywhere">
          Subscribe once, and new events and cancellations appear by themselves.
          If the button does nothing, give your calendar this address:{' '}
          <a href={routes.calendar}>{feed}</a>
        </p>
        <p>
          <a
            href={feed.replace(/^https?/, 'webcal')}
            className={buttonClass('primary', 'yields')}
          >
            Subscribe
          </a>
        </p>
      </section>
    </>
  );
}
