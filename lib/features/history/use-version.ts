import { useState } from 'react';
import type { SWRResponse } from 'swr';
import { randomId } from '@/lib/platform/browser/random-id';
import type { EditKey } from '@/lib/platform/content/revision';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';
import type { Version } from './schema';

export const historyPath = (key: EditKey): string =>
  `/api/admin/content/history/${key}`;

export function useVersion(
  key: EditKey,
  id: string,
): SWRResponse<Version, AppError> {
  // An address of its own, so that it is never compared with what the site had before the last save.
  const [opening] = useState(randomId);
  return useApi(`${historyPath(key)}/${id}?opening=${opening}`);
}
