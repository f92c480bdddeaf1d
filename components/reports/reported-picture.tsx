import type { ReactNode } from 'react';
import type { Report } from '@/lib/features/reports/schema';

export function ReportedPicture({ report }: { report: Report }): ReactNode {
  return (
    report.picture && (
      <img
        src={report.picture}
        alt="The picture that was reported"
        className="mt-2 max-h-60 rounded"
      />
    )
  );
}
