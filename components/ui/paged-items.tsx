import type { ReactNode } from 'react';
import type { PagedList } from '@/lib/platform/http/use-api';
import { Button } from './button';
import { Empty, Failed, Loading } from './states';

interface PagedItemsProps<T> {
  list: PagedList<T>;
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** A list that arrives a page at a time, with its loading, empty and failed states. */
export function PagedItems<T>({
  list,
  empty,
  children,
}: PagedItemsProps<T>): ReactNode {
  const { items, error, hasMore } = list;
  return (
    <div className="flex flex-col gap-5">
      {!items && !error && <Loading />}
      {items?.length === 0 && !hasMore && <Empty>{empty}</Empty>}
      {items && items.length > 0 && children(items)}
      {error && <Failed message={error.message} onRetry={list.refresh} />}
      {hasMore && (
        <Button
          look="secondary"
          className="self-center"
          busy={list.loadingMore}
          onClick={list.loadMore}
        >
          Show more
        </Button>
      )}
    </div>
  );
}
