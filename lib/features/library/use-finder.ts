import useSWR from 'swr';
import { useSession } from '@/lib/platform/identity/use-session';
import type { Finder } from '@/lib/shared/citations/find';
import { askAs, readerIn } from './client';
import type { Shelf } from './schema';

/**
 * For words that the browser draws. It fetches the library's names once they hold a digit, and the finder's
 * code once they hold a name. Until then, and if either fails, their citations stay text.
 */
export function useFinder(words: string): Finder | undefined {
  const reader = readerIn(useSession());
  const asks = /\d/.test(words) && reader !== undefined;
  const shelf = useSWR(asks && ['/api/shelf', reader], askAs<Shelf>, {
    dedupingInterval: 30_000,
  }).data;
  return useSWR(
    shelf && new RegExp(shelf.hint, 'iu').test(words) && shelf,
    async ({ texts }) => ({
      find: (await import('@/lib/shared/citations/find')).citationFinder(texts),
    }),
    { revalidateIfStale: false, revalidateOnFocus: false },
  ).data?.find;
}
