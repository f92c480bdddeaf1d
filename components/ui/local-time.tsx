'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';
import {
  formatDay,
  formatLocal,
  type Moment,
  type TimeStyle,
} from '@/lib/shared/time/format';

interface LocalTimeProps {
  at: Moment;
  show?: TimeStyle;
}

/** The server does not know the reader's zone, so it draws the day and the browser does the rest. */
export function LocalTime({
  at,
  show = 'dateTime',
}: LocalTimeProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <time dateTime={typeof at === 'string' ? at : new Date(at).toISOString()}>
      {hydrated ? formatLocal(at, show) : formatDay(at)}
    </time>
  );
}
