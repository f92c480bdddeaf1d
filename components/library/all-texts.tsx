import type { ReactNode } from 'react';
import { Failed } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import type { LibraryText } from '@/lib/platform/library/records';
import { TextList } from './text-list';

/** `children` stand in until they arrive. */
export default function AllTexts({
  children,
}: {
  children: ReactNode;
}): ReactNode {
  const { data, error, mutate } = useApi<{ items: LibraryText[] }>(
    '/api/library',
  );
  if (data) return <TextList texts={data.items} />;
  return (
    <div className="flex flex-col gap-4">
      {error && <Failed message={error.message} onRetry={mutate} />}
      {children}
    </div>
  );
}
