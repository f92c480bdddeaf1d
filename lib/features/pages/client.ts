import { useState } from 'react';
import type { SWRResponse } from 'swr';
import { randomId } from '@/lib/platform/browser/random-id';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';
import type { Published } from './schema';

export const CONTENT_API = '/api/admin/content';

export const pagePath = (name: string): string =>
  `${CONTENT_API}/pages/${name}`;

/** Under an address of its own, so that an answer from before the last save is never shown. */
export function useFreshApi<T>(
  path: string,
  query: Record<string, string> = {},
): SWRResponse<T, AppError> {
  const [opening] = useState(randomId);
  return useApi(`${path}?${new URLSearchParams({ ...query, opening })}`);
}

export const restore = (
  name: string,
  revision: string,
  basedOn: string | null,
): Promise<Published> =>
  callApi('POST', `${pagePath(name)}/restore`, { revision, basedOn });
