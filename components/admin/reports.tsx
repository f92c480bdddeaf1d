'use client';

import { type ReactNode, useState } from 'react';
import { ReportedPicture } from '@/components/reports/reported-picture';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard } from '@/components/ui/record-card';
import { removeContent } from '@/lib/features/reports/client';
import { KINDS } from '@/lib/features/reports/kinds';
import type { Report } from '@/lib/features/reports/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { routes } from '@/lib/shared/routes';

function ReportCard({
  report,
  onChange,
}: {
  report: Report;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { id, authorName, reporterName, at, text, slug, reason, again } =
    report;
  const kind = KINDS[report.kind];
  const [suspended, setSuspended] = useState(false);
  // From here, since an impostor and the priest have one name under Members.
  const suspend = (): Promise<void> =>
    callApi('PATCH', `/api/admin/members/${report.author}`, {
      status: 'suspended',
    }).then(() => setSuspended(true));
  return (
    <RecordCard
      title={`A ${kind} by ${authorName}`}
      detail={
        <>
          Reported {again && 'again '}by <bdi>{reporterName}</bdi> ·{' '}
          <LocalTime at={at} />
        </>
      }
    >
      <blockquote className="border-l-2 border-gold pl-4 typed">
        {text}
        <ReportedPicture report={report} />
      </blockquote>
      {reason && <p className="typed">Reason: {reason}</p>}
      <ButtonRow>
        <ActionButton
          look="danger"
          action={() => removeContent(report).then(onChange)}
          question={`Remove this ${kind} for everyone? This cannot be undone.`}
        >
          Remove the {kind}
        </ActionButton>
        <ActionButton
          action={() =>
            callApi('DELETE', `/api/admin/reports/${id}`).then(onChange)
          }
        >
          Dismiss the report
        </ActionButton>
        {report.author && !suspended && (
          <ActionButton
            action={suspend}
            question={`The ${authorName} who wrote this will be shut out of the members’ pages, until you restore them under Members.`}
          >
            Suspend its writer
          </ActionButton>
        )}
        {slug && (
          <ButtonLink look="secondary" href={routes.post(slug)}>
            Read the post
          </ButtonLink>
        )}
      </ButtonRow>
      {suspended && <News tone="success">Its writer is suspended.</News>}
    </RecordCard>
  );
}

export function Reports(): ReactNode {
  const list = usePagedApi<Report>('/api/admin/reports');
  useNudges(list.refresh);
  useReadsNotices('report', undefined, list.items?.length ?? 0);
  return (
    <PagedItems list={list} empty="There are no reports to look at.">
      {(reports) =>
        reports.map((report) => (
          <ReportCard key={report.id} report={report} onChange={list.refresh} />
        ))
      }
    </PagedItems>
  );
}
