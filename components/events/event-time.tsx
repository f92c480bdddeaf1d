'use client';

import type { ReactNode } from 'react';
import type { Occurrence } from '@/lib/features/events/event';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';
import { isDayAlone } from '@/lib/shared/time/format';

function inOwnZone({ start, end }: Occurrence): string {
  const format = new Intl.DateTimeFormat(undefined, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return start.slice(0, 10) === end.slice(0, 10)
    ? format.format(new Date(start))
    : format.formatRange(new Date(start), new Date(end));
}

/** The event's own time, and under it the reader's. That line is kept free, so nothing moves. */
export function EventTime({ when }: { when: Occurrence }): ReactNode {
  const hydrated = useHydrated();
  const { start, label, cancelled } = when;
  return (
    <span className="block leading-normal">
      <time dateTime={start} className={cancelled ? 'line-through' : ''}>
        {label}
      </time>
      {cancelled && (
        <span className="block text-base font-semibold text-danger">
          Cancelled
        </span>
      )}
      {!isDayAlone(start) && (
        <span className="block min-h-lh text-base text-muted">
          {hydrated && `Your time: ${inOwnZone(when)}`}
        </span>
      )}
    </span>
  );
}
