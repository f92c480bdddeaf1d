import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { RecordCard } from '@/components/ui/record-card';
import { type EventView, placeOf } from '@/lib/features/events/event';
import { routes } from '@/lib/shared/routes';
import { CancelledDates } from './cancelled-dates';
import { EventTime } from './event-time';
import { JoinNow } from './join-now';

export function EventCard({ event }: { event: EventView }): ReactNode {
  const { id, title, rhythm, shown, calledOff } = event;
  return (
    <RecordCard
      title={
        <Link
          href={routes.event(id)}
          className="inline-block min-h-11 min-w-11 content-center link"
        >
          {title}
        </Link>
      }
      detail={[rhythm, placeOf(event)].filter(Boolean).join(' · ')}
    >
      <EventTime when={shown} />
      <JoinNow event={event} />
      <CancelledDates dates={calledOff} />
    </RecordCard>
  );
}
