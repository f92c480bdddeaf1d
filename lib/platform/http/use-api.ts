import useSWR, { type SWRResponse } from 'swr';
import useSWRInfinite from 'swr/infinite';
import { useMember } from '@/lib/platform/identity/use-session';
import type { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { callApi } from './member-client';

// The uid is in each key, so the next person to sign in sees nothing of the last one's.
type Key = [path: string, uid: string];

const read = <T>([path]: Key): Promise<T> => callApi<T>('GET', path);

export function useApi<T>(path: string | null): SWRResponse<T, AppError> {
  const { uid } = useMember();
  return useSWR<T, AppError, Key | null>(path ? [path, uid] : null, read, {
    shouldRetryOnError: (error) => error.code === 'unavailable',
  });
}

export interface PagedList<T> {
  /** Undefined until the first page arrives. */
  items?: T[];
  error?: AppError;
  hasMore: boolean;
  loadingMore: boolean;
  loadMore: () => void;
  refresh: () => Promise<unknown>;
}

export function usePagedApi<T>(
  path: string,
  query: Record<string, string> = {},
): PagedList<T> {
  const { uid } = useMember();
  const { data, error, size, setSize, mutate } = useSWRInfinite<
    Paged<T>,
    AppError
  >(
    (_index, previous: Paged<T> | null): Key | null => {
      if (previous && !previous.next) return null;
      const search = new URLSearchParams(query);
      if (previous?.next) search.set('after', previous.next);
      return [`${path}?${search}`, uid];
    },
    read<Paged<T>>,
    { revalidateOnMount: true },
  );
  const hasMore = Boolean(data?.at(-1)?.next);
  return {
    items: data?.flatMap((page) => page.items),
    error,
    hasMore,
    loadingMore: hasMore && !error && size > (data?.length ?? 0),
    loadMore: () => void setSize((data?.length ?? 0) + 1),
    refresh: () => mutate(),
  };
}
