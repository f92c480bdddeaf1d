import type { Parish } from '@/lib/platform/content/parishes';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';

/** For an editor's forms. */
export function useParishes(): { parishes?: Parish[]; failure?: AppError } {
  const { data, error } = useApi<{ value: Parish[] }>(
    '/api/admin/content/facts/parishes',
  );
  return { parishes: data?.value, failure: error };
}
