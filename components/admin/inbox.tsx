'use client';

import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { buttonClass } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { More } from '@/components/ui/more';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import type { Enquiry } from '@/lib/features/contact/schema';
import { useFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { mailLink } from '@/lib/shared/text/web-address';

const PATH = '/api/admin/inbox';

const FORWARDING: Record<Enquiry['forwarding'], string> = {
  off: 'Not forwarded: no service was set up.',
  held: 'Not forwarded: too many came in that hour.',
  waiting: 'Not forwarded yet.',
  failed: 'Forwarding failed.',
  sent: 'Forwarded by email.',
};

function EnquiryCard({
  enquiry,
  onChange,
}: {
  enquiry: Enquiry;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { id, name, email, message, receivedAt, forwarding, problem, handled } =
    enquiry;
  const path = `${PATH}/${id}`;
  return (
    <RecordCard
      title={name}
      badge={
        handled ? <Badge tone="good">Handled</Badge> : <Badge>To answer</Badge>
      }
      detail={
        <>
          {email} · <LocalTime at={receivedAt} />
        </>
      }
    >
      <p className="typed">{message}</p>
      <p
        role="status"
        className={`text-base ${forwarding === 'failed' ? 'text-danger' : 'text-muted'}`}
      >
        {FORWARDING[forwarding]} {problem}
      </p>
      <ButtonRow>
        <a
          href={mailLink(email, 'Re: your message to us')}
          className={buttonClass()}
        >
          Reply by email
        </a>
        <ActionButton
          action={() =>
            callApi('PATCH', path, { handled: !handled }).then(onChange)
          }
        >
          {handled ? 'Mark as not handled' : 'Mark as handled'}
        </ActionButton>
      </ButtonRow>
      <More of="forward or delete">
        <ButtonRow>
          <ActionButton action={() => callApi('POST', path).then(onChange)}>
            Forward again
          </ActionButton>
          <ActionButton
            action={() => callApi('DELETE', path).then(onChange)}
            question="Delete this message for good?"
          >
            Delete
          </ActionButton>
        </ButtonRow>
      </More>
    </RecordCard>
  );
}

export function Inbox(): ReactNode {
  const filter = useFields({ open: false });
  const list = usePagedApi<Enquiry>(PATH, {
    show: filter.values.open ? 'open' : 'all',
  });
  useNudges(list.refresh);
  useReadsNotices('enquiry', undefined, list.items?.[0]?.id ?? false);
  const refresh = useEffectEvent(list.refresh);
  useEffect(
    () => void callApi('POST', PATH).then(() => refresh(), console.warn),
    [],
  );
  return (
    <RecordList>
      <Checkbox
        label="Show only those to answer"
        {...filter.checkbox('open')}
      />
      <PagedItems list={list} empty="There are no messages.">
        {(items) =>
          items.map((enquiry) => (
            <EnquiryCard
              key={enquiry.id}
              enquiry={enquiry}
              onChange={list.refresh}
            />
          ))
        }
      </PagedItems>
    </RecordList>
  );
}
