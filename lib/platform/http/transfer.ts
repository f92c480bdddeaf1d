import { AppError } from '@/lib/shared/errors';

/** App Hosting ends any request at five minutes, with no word of why. This is just before. */
export const TRANSFER_DEADLINE_MS = 295_000;

export function tooSlow(): AppError {
  return new AppError(
    'unavailable',
    'A file has five minutes to travel, and this one needed more. Please try again on a faster connection.',
  );
}
