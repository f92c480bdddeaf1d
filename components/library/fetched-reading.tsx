import { type ReactNode, useEffect } from 'react';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { Empty, Failed, Loading } from '@/components/ui/states';
import type { CitedReading, Opening } from '@/lib/features/library/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { libraryPath } from '@/lib/shared/citations/span';
import { decodeSegment } from '@/lib/shared/routes';
import { ReadingPage } from './reading-page';
import { TitlePage } from './title-page';

interface Place {
  id: string;
  address?: string;
}

function Fetched({ id, address = '' }: Place): ReactNode {
  const { data, error, mutate } = useApi<Opening | CitedReading>(
    `/api${libraryPath(id, encodeURIComponent(address))}${address && '?citedBy'}`,
  );
  const hasArrived = data !== undefined;
  // The browser looked for the address's anchor before there was one.
  useEffect(() => {
    if (hasArrived)
      document
        .getElementById(decodeSegment(location.hash.slice(1)))
        ?.scrollIntoView();
  }, [hasArrived]);

  const isGone = error?.code === 'not-found';
  if (data && !isGone)
    return 'sections' in data ? (
      <TitlePage {...data} />
    ) : (
      <ReadingPage {...data} url={location.origin + data.href} />
    );
  return (
    <Page width="text">
      <PageHeading title="Library" />
      {isGone ? (
        <Empty>{error.message}</Empty>
      ) : error ? (
        <Failed message={error.message} onRetry={mutate} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

export default function FetchedReading(place: Place): ReactNode {
  return (
    <MembersOnly title="Library" invitation="read this text">
      <Fetched {...place} />
    </MembersOnly>
  );
}
