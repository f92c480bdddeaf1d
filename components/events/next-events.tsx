import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';
import { comingEvents } from '@/lib/site/home/news';
import { EventTime } from './event-time';
import { JoinNow } from './join-now';

const SHOWN = 3;

export async function NextEvents(): Promise<ReactNode> {
  const events = (await comingEvents())?.slice(0, SHOWN);
  if (!events?.length) return null;
  return (
    <div className="cards centred">
      {events.map((event) => (
        <article key={event.id}>
          <h3 dir="auto" className="wrap-anywhere">
            <Link href={routes.event(event.id)}>{event.title}</Link>
          </h3>
          <p>
            <EventTime when={event.shown} />
          </p>
          <JoinNow event={event} />
        </article>
      ))}
    </div>
  );
}
