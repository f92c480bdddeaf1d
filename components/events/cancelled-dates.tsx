import type { ReactNode } from 'react';
import type { Occurrence } from '@/lib/features/events/event';
import { formatDay } from '@/lib/shared/time/format';

export function CancelledDates({ dates }: { dates: Occurrence[] }): ReactNode {
  if (dates.length === 0) return null;
  return (
    <p className="text-base font-semibold text-danger">
      Cancelled on {dates.map(({ date }) => formatDay(date)).join('; ')}
    </p>
  );
}
