import type { ReactNode } from 'react';
import { LocalTime } from '@/components/ui/local-time';
import { Loaded } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import { type Asked, queryString } from '@/lib/site/search/address';
import type { SearchPage } from '@/lib/site/search/schema';
import { SearchResults } from './search-results';

export default function MemberResults({ asked }: { asked: Asked }): ReactNode {
  const answer = useApi<SearchPage>(`/api/search${queryString(asked)}`);
  return (
    <Loaded from={answer}>
      {(found) => <SearchResults {...{ asked, found }} Time={LocalTime} />}
    </Loaded>
  );
}
