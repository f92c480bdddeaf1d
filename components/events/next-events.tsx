'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { Link } from '@/components/ui/link';
import type { UpcomingEvent } from '@/lib/features/events/event';
import { fetchJson } from '@/lib/shared/fetch';
import { routes } from '@/lib/shared/routes';
import { EventTime } from './event-time';

/** The browser fetches these, so the home page stays static and whole without them. */
export function NextEvents(): ReactNode {
  const [events, setEvents] = useState<UpcomingEvent[]>([]);
  useEffect(() => {
    fetchJson<UpcomingEvent[]>('/api/events').then(setEvents, console.warn);
  }, []);
  if (events.length === 0) return null;
  return (
    <div className="cards centred">
      {events.map(({ id, title, shown }) => (
        <article key={id}>
          <h3 dir="auto" className="wrap-anywhere">
            <Link href={routes.event(id)}>{title}</Link>
          </h3>
          <p>
            <EventTime when={shown} />
          </p>
        </article>
      ))}
    </div>
  );
}
