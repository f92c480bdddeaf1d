'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import { Loaded } from '@/components/ui/states';
import type { MemberRow, Membership } from '@/lib/features/members/schema';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { download } from '@/lib/platform/http/download';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi, usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { MemberCard } from './member-card';

const MEMBERSHIP = '/api/admin/membership';

export function Members(): ReactNode {
  const [search, setSearch] = useState('');
  const list = usePagedApi<MemberRow>('/api/admin/members', {
    q: useSettled(clip(search.trim(), LIMITS.search)),
  });
  const membership = useApi<Membership>(MEMBERSHIP);
  const refresh = (): Promise<unknown> =>
    Promise.all([list.refresh(), membership.mutate()]);
  useNudges(refresh);
  useReadsNotices('newcomer', undefined, membership.data?.waiting.length ?? 0);
  const waiting = membership.data?.waiting ?? [];
  const cards = (members: MemberRow[]): ReactNode =>
    members.map((member) => (
      <MemberCard key={member.uid} member={member} onChange={refresh} />
    ));

  return (
    <RecordList>
      <Loaded from={membership}>
        {({ approval }) => (
          <div className="flex flex-col gap-3 rounded-lg bg-tint p-4 sm:p-5">
            <p role="status">
              {approval
                ? 'New members wait until an administrator approves them.'
                : 'Membership is open: anyone who logs in can chat and publish at once.'}
            </p>
            <ButtonRow>
              <ActionButton
                action={() =>
                  callApi('PUT', MEMBERSHIP, { approval: !approval }).then(
                    refresh,
                  )
                }
              >
                {approval ? 'Open membership to all' : 'Require approval'}
              </ActionButton>
              <ActionButton
                action={() => download('/api/admin/members.csv', 'members.csv')}
              >
                Export as CSV
              </ActionButton>
            </ButtonRow>
          </div>
        )}
      </Loaded>
      {cards(waiting)}
      <Field
        label="Search by name or email"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PagedItems list={list} empty="Nobody here has that name or address.">
        {(members) =>
          cards(
            members.filter(
              ({ uid }) => !waiting.some((each) => each.uid === uid),
            ),
          )
        }
      </PagedItems>
    </RecordList>
  );
}
