import type { ReactNode } from 'react';
import { GuardedPicture } from '@/components/pictures/guarded-picture';
import type { Report } from '@/lib/features/reports/schema';

const ALT = 'The picture that was reported';
const LOOK = 'mt-2 max-h-60 rounded';

export function ReportedPicture({ report }: { report: Report }): ReactNode {
  if (!report.picture) return null;
  if (!report.room)
    return <img src={report.picture} alt={ALT} className={LOOK} />;
  return (
    <GuardedPicture
      from={`/api/admin/reports/${report.id}/picture`}
      alt={ALT}
      className={LOOK}
    />
  );
}
