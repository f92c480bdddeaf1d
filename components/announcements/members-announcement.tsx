import type { ReactNode } from 'react';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { Empty, Loaded } from '@/components/ui/states';
import type { Shown } from '@/lib/features/announcements/schema';
import { useFinder } from '@/lib/features/library/use-finder';
import { useApi } from '@/lib/platform/http/use-api';
import { AnnouncementArticle } from './announcement-article';

function Fetched({ id }: { id: string }): ReactNode {
  const shown = useApi<Shown>(`/api/announcements/${encodeURIComponent(id)}`);
  const find = useFinder(shown.data?.content ?? '');
  const gone = shown.error?.code === 'not-found' && shown.error.message;
  return (
    <Page width="text">
      {(gone || !shown.data) && <PageHeading title="Announcement" />}
      {gone ? (
        <Empty>{gone}</Empty>
      ) : (
        <Loaded from={shown}>
          {(data) => <AnnouncementArticle {...data} find={find} />}
        </Loaded>
      )}
    </Page>
  );
}

export default function MembersAnnouncement({ id }: { id: string }): ReactNode {
  return (
    <MembersOnly title="Announcement" invitation="read it">
      <Fetched id={id} />
    </MembersOnly>
  );
}
