import { useEffect, useState } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { type AppError, toAppError } from '@/lib/shared/errors';
import type { OwnProfile } from './schema';

interface Loaded {
  profile?: OwnProfile;
  error?: AppError;
}

/** Never from a cache: a form that began with old values would save them back. */
export function useOwnProfile(): Loaded & { retry: () => void } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    callApi<OwnProfile>('GET', '/api/profile').then(
      (profile) => setLoaded({ profile }),
      (error: unknown) => setLoaded({ error: toAppError(error) }),
    );
  }, [attempt]);
  return { ...loaded, retry: () => setAttempt(attempt + 1) };
}

export async function saveProfile(change: Partial<OwnProfile>): Promise<void> {
  await callApi('PATCH', '/api/profile', change);
}
