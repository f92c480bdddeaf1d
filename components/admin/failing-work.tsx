'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { Notice } from '@/components/ui/notice';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import type { FailingWork } from '@/lib/platform/jobs/schema';
import { useNudges } from '@/lib/platform/nudges/use-nudges';

const PATH = '/api/admin/jobs';

function WorkCard({
  work,
  onSettled,
}: {
  work: FailingWork;
  onSettled: (news: string) => Promise<unknown>;
}): ReactNode {
  const { id, title, at, tries, problem, nextTry, canStop } = work;
  const ask = (method: 'POST' | 'DELETE', news: string) => () =>
    callApi(method, `${PATH}/${id}`).then(() =>
      onSettled(`${news}: ${title}.`),
    );
  return (
    <RecordCard
      title={title}
      detail={
        <>
          Waiting since <LocalTime at={at} />
        </>
      }
    >
      <p>{problem}</p>
      <p className="text-base text-muted">
        {tries > 0 && `Tried ${tries === 1 ? 'once' : `${tries} times`}. `}
        {nextTry ? (
          <>
            The site will try again after <LocalTime at={nextTry} />.
          </>
        ) : (
          'It will not be tried again unless you press Retry.'
        )}
      </p>
      <ButtonRow>
        <ActionButton look="primary" action={ask('POST', 'Done')}>
          Retry
        </ActionButton>
        {canStop && (
          <ActionButton
            action={ask('DELETE', 'Given up')}
            question="The site will not try this again."
          >
            Give up
          </ActionButton>
        )}
      </ButtonRow>
    </RecordCard>
  );
}

export function FailingWorkList(): ReactNode {
  const list = usePagedApi<FailingWork>(PATH);
  useNudges(list.refresh);
  useReadsNotices('failing', undefined, list.items?.length ?? 0);
  const [news, setNews] = useState('');
  function settle(words: string): Promise<unknown> {
    setNews(words);
    return list.refresh();
  }
  return (
    <RecordList>
      <PagedItems list={list} empty="The site has finished all its work.">
        {(items) =>
          items.map((work) => (
            <WorkCard key={work.id} work={work} onSettled={settle} />
          ))
        }
      </PagedItems>
      {news && (
        <Notice
          tone="success"
          className="sticky bottom-[calc(var(--bottom-bar)+1rem)] wrap-anywhere"
        >
          {news}
        </Notice>
      )}
    </RecordList>
  );
}
