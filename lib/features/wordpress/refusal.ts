import { AppError } from '@/lib/shared/errors';

/** Whether the site refused this one post or picture, so that another try would fare no better. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof AppError && ['invalid', 'too-large'].includes(error.code);

export const reasonIn = (error: unknown): string =>
  (error as Error).message.replace(/\.$/, '');
