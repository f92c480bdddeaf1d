import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { spelledOut } from '@/lib/features/blog/local-moment';
import { useScheduler } from '@/lib/features/blog/use-scheduler';

const PROMISED_WITHIN_MS = 5 * 60_000;

/** When a scheduled post will appear, or that it has not. */
export function ScheduleStatus({
  at,
  missed,
}: {
  at: string;
  missed: string;
}): ReactNode {
  const { lateMs, unpunctual } = useScheduler(missed ? null : at);
  const time = <time dateTime={at}>{spelledOut(at)}</time>;
  if (missed || lateMs > PROMISED_WITHIN_MS)
    return (
      <>
        <Badge tone="bad">{missed ? 'Not published' : 'Overdue'}</Badge>
        <p className="text-base">
          It was to appear on {time}, and is still private. {missed} You can
          publish it now, or edit it to choose another time.
        </p>
      </>
    );
  return (
    <>
      <Badge tone="good">Scheduled</Badge>
      <p className="text-base">
        {lateMs < 0 ? (
          <>Private until {time}.</>
        ) : (
          'Its time has come. It will appear in a few minutes.'
        )}
        {unpunctual && ' It may be late, as this site has no scheduler yet.'}
      </p>
    </>
  );
}
