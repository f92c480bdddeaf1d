'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import { useReach } from '@/lib/features/announcements/client';
import { FOLLOWERS_API } from '@/lib/features/followers/links';
import type { Follower } from '@/lib/features/followers/schema';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { download } from '@/lib/platform/http/download';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { ImportDialog } from './import-dialog';

export function Followers(): ReactNode {
  const [search, setSearch] = useState('');
  const [importing, setImporting] = useState(false);
  const q = useSettled(clip(search.trim(), LIMITS.search));
  const list = usePagedApi<Follower>(FOLLOWERS_API, { q });
  const { data: reach, mutate } = useReach();
  const refresh = (): Promise<unknown> =>
    Promise.allSettled([list.refresh(), mutate()]);

  return (
    <RecordList>
      <div className="flex flex-col gap-3 rounded-lg bg-tint p-4 sm:p-5">
        <p>
          Followers are emailed what you announce to everyone, and need no
          account.{' '}
          {reach && `You have ${reach.followers.toLocaleString('en-US')}.`}
          {reach?.canSendMail === false &&
            ' No mail server is set up, so they get nothing yet.'}
        </p>
        <ButtonRow>
          <Button onClick={() => setImporting(true)}>Import a list</Button>
          <ActionButton
            action={() => download(`${FOLLOWERS_API}.csv`, 'followers.csv')}
          >
            Export as CSV
          </ActionButton>
        </ButtonRow>
      </div>
      <Field
        label="Find by the start of an address"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PagedItems
        list={list}
        empty={
          q
            ? 'No follower’s address starts like that.'
            : 'Nobody follows by email yet.'
        }
      >
        {(items) => (
          <ul className="divide-y divide-line">
            {items.map(({ id, email, since, imported }) => (
              <li key={id} className="flex flex-wrap items-center gap-3 py-3">
                <p className="min-w-0 flex-[1_1_12rem] wrap-anywhere">
                  {email}
                  <span className="block text-base text-muted">
                    {imported ? 'Imported' : 'Confirmed'} on{' '}
                    <LocalTime at={since} show="date" />
                  </span>
                </p>
                <ActionButton
                  aria-label={`Remove ${email}`}
                  action={() =>
                    callApi('DELETE', `${FOLLOWERS_API}/${id}`).then(refresh)
                  }
                  question={`${email} will stop following. No import will bring them back, but they can follow again themselves.`}
                >
                  Remove
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </PagedItems>
      {importing && (
        <ImportDialog
          onImported={refresh}
          onClose={() => setImporting(false)}
        />
      )}
    </RecordList>
  );
}
