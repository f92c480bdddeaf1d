import type { SWRResponse } from 'swr';
import { useApi } from '@/lib/platform/http/use-api';
import { AppError } from '@/lib/shared/errors';
import type { Reach } from './schema';

export const ANNOUNCEMENTS = '/api/admin/announcements';

export const useReach = (wanted = true): SWRResponse<Reach, AppError> =>
  useApi<Reach>(wanted ? '/api/admin/audience' : null);

/** The last moment of a day, by this browser's clock. */
export function endOfDay(day: string): string {
  const end = new Date(`${day}T23:59:59`);
  if (end.getTime() > Date.now()) return end.toISOString();
  const bannerUntil = 'Choose today or a later day for the banner.';
  throw new AppError('invalid', bannerUntil, { bannerUntil });
}
