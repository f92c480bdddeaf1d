import 'server-only';
import { PHASE_PRODUCTION_BUILD } from 'next/constants';
import { AppError } from '@/lib/shared/errors';

/** For a part that a page can do without. Null in the build, and while the backend is down: that is "unknown", never "none". */
export async function optionalPart<T>(
  read: () => Promise<T>,
): Promise<T | null> {
  if (process.env.NEXT_PHASE === PHASE_PRODUCTION_BUILD) return null;
  try {
    return await read();
  } catch (error) {
    if (error instanceof AppError && error.code === 'unavailable') return null;
    throw error;
  }
}
