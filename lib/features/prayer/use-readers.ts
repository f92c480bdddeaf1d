import type { SWRResponse } from 'swr';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';
import type { Readers } from './schema';

export const useReaders = (): SWRResponse<Readers, AppError> =>
  useApi<Readers>('/api/prayers/readers');
