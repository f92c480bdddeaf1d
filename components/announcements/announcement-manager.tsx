'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSWRConfig } from 'swr';
import { Button } from '@/components/ui/button';
import { ErrorSummary } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import { useReach } from '@/lib/features/announcements/client';
import { useAnnouncementForm } from '@/lib/features/announcements/use-announcement-form';
import { useAnnouncements } from '@/lib/features/announcements/use-announcements';
import { useMember } from '@/lib/platform/identity/use-session';
import { isUnderWay } from '@/lib/platform/mailings/schema';
import { AnnouncementCard } from './announcement-card';
import { AnnouncementForm } from './announcement-form';

export function AnnouncementManager(): ReactNode {
  const [writing, setWriting] = useState(false);
  const form = useAnnouncementForm(() => {
    setWriting(false);
    void refresh().catch(console.warn);
  });
  const list = useAnnouncements(form.busy);
  const reach = useReach().data;
  const router = useRouter();
  const { mutate } = useSWRConfig();
  const { uid } = useMember();

  /** The banners are on this page too. */
  function refresh(): Promise<unknown> {
    router.refresh();
    return Promise.all([list.refresh(), mutate(['/api/banner', uid])]);
  }

  // It may have gone though its answer was lost, and then the list says so.
  const lookAgain = useEffectEvent(
    () => void list.refresh().catch(console.warn),
  );
  useEffect(() => {
    if (form.error) lookAgain();
  }, [form.error]);

  return (
    <>
      <PageHeading title="Announcements">
        <Button onClick={() => setWriting(true)}>
          {form.dirty ? 'Go on writing' : 'Write an announcement'}
        </Button>
      </PageHeading>
      <RecordList>
        {reach?.canSendMail === false && (
          <Notice>
            No mail server is set up, so announcements reach members only on the
            site and by push. An administrator can see how to set one up under
            Email.
          </Notice>
        )}
        {reach?.hasScheduler === false &&
          list.items?.some(
            ({ progress }) => progress && isUnderWay(progress),
          ) && (
            <Notice>
              This site has no scheduler yet, so emails go out only while this
              page is open.
            </Notice>
          )}
        {!writing && <ErrorSummary error={form.error} />}
        {form.status === 'saved' && (
          <News tone="success">It has been announced.</News>
        )}
        <PagedItems list={list} empty="Nothing has been announced yet.">
          {(items) =>
            items.map((each) => (
              <AnnouncementCard
                key={each.id}
                announcement={each}
                onChange={refresh}
              />
            ))
          }
        </PagedItems>
      </RecordList>
      {writing && (
        <AnnouncementForm form={form} onClose={() => setWriting(false)} />
      )}
    </>
  );
}
