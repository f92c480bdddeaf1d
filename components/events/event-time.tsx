'use client';

import type { ReactNode } from 'react';
import type { Occurrence } from '@/lib/features/events/event';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';

/** The event's own time, and under it the reader's. That line is kept free, so nothing moves. */
export function EventTime({
  when: { start, label, cancelled },
}: {
  when: Occurrence;
}): ReactNode {
  const hydrated = useHydrated();
  const local = (): string =>
    new Date(start).toLocaleString(undefined, {
      weekday: 'short',
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  return (
    <span className="block leading-normal">
      <time dateTime={start} className={cancelled ? 'line-through' : ''}>
        {label}
      </time>
      <span
        className={`block min-h-lh text-base ${cancelled ? 'font-semibold text-danger' : 'text-muted'}`}
      >
        {cancelled ? 'Cancelled' : hydrated && `Your time: ${local()}`}
      </span>
    </span>
  );
}
