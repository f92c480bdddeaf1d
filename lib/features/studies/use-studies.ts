import type { SWRResponse } from 'swr';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import type { AppError } from '@/lib/shared/errors';
import type { Studies } from './lists';

export function useStudies(): SWRResponse<Studies, AppError> {
  const studies = useApi<Studies>('/api/studies');
  useNudges(() => studies.mutate());
  return studies;
}
