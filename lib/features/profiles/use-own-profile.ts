import type { SWRResponse } from 'swr';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';
import type { OwnProfile } from './schema';

const PATH = '/api/profile';

/** Where Edit Profile keeps what has not been saved. */
export const profileFormKey = (uid: string): string => `profileForm/${uid}`;

interface Stored extends Pick<
  SWRResponse<OwnProfile, AppError>,
  'data' | 'error' | 'mutate'
> {
  /** Takes only what was changed, so that it cannot undo a choice made in another tab. */
  save: (changes: Partial<OwnProfile>) => Promise<void>;
}

export function useOwnProfile(): Stored {
  const { data, error, mutate } = useApi<OwnProfile>(PATH);
  async function save(changes: Partial<OwnProfile>): Promise<void> {
    await callApi('PATCH', PATH, changes);
    await mutate();
  }
  return { data, error, mutate, save };
}
