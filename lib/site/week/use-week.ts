import { useEffect, useEffectEvent } from 'react';
import type { SWRResponse } from 'swr';
import { useUnreadRooms } from '@/lib/features/rooms/use-rooms';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { usePublicChange } from '@/lib/platform/records/use-public-change';
import type { AppError } from '@/lib/shared/errors';
import type { Week } from './schema';

/** Nothing tells an open tab that an event has ended or been edited. */
const ASK_EVERY_MS = 5 * 60_000;

export function useWeek(): SWRResponse<Week, AppError> {
  const week = useApi<Week>('/api/week');
  const { mutate } = week;
  useNudges(() => mutate());
  usePublicChange(() => mutate());

  const askAgain = useEffectEvent(() => {
    if (week.data && !document.hidden) void mutate();
  });
  const rooms = useUnreadRooms()
    .map((id) => `/${id}`)
    .join();
  useEffect(() => {
    askAgain();
    const timer = setInterval(() => askAgain(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [rooms]);
  return week;
}
