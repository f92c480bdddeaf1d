'use client';

import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { PagedItems } from '@/components/ui/paged-items';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import type { ShownNotice } from '@/lib/platform/notices/schema';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { useAttention } from '@/lib/site/attention/use-attention';

const markRead = (which: object): Promise<unknown> =>
  callApi('POST', '/api/notices/read', which);

function NoticeRow({ notice }: { notice: ShownNotice }): ReactNode {
  const { id, title, detail, href, at, unread } = notice;
  const read = (): void => {
    if (unread) markRead({ id }).catch(console.warn);
  };
  return (
    <li>
      <Link
        href={href}
        onClick={read}
        onAuxClick={read}
        className="flex flex-col gap-1 card p-4 wrap-anywhere hover:bg-tint"
      >
        <span dir="auto" className={unread ? 'font-semibold' : ''}>
          {title}
        </span>
        {detail && (
          <span dir="auto" className="text-base">
            {detail}
          </span>
        )}
        <span className="flex flex-wrap items-center justify-between gap-2 text-base text-muted">
          <LocalTime at={at} />
          {unread && <Badge>New</Badge>}
        </span>
      </Link>
    </li>
  );
}

export function NoticeList(): ReactNode {
  const list = usePagedApi<ShownNotice>('/api/notices');
  useNudges(list.refresh);
  // Some may lie on a page that is not shown yet.
  const counted = useAttention()?.notices;
  return (
    <PagedItems
      list={list}
      empty="You have no notices. What concerns you will appear here."
    >
      {(items) => (
        <>
          {(items.some(({ unread }) => unread) || Boolean(counted)) && (
            <ButtonRow>
              <ActionButton
                action={() =>
                  markRead({ upTo: items[0]?.at }).then(list.refresh)
                }
              >
                Mark all as read
              </ActionButton>
            </ButtonRow>
          )}
          <ul className="flex flex-col gap-3">
            {items
              // One that is renewed moves to the first page, and a later page may still hold it.
              .filter(
                ({ id }, at) =>
                  items.findIndex((each) => each.id === id) === at,
              )
              .map((notice) => (
                <NoticeRow key={notice.id} notice={notice} />
              ))}
          </ul>
        </>
      )}
    </PagedItems>
  );
}
