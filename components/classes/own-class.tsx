import type { ReactNode } from 'react';
import { CardPart } from '@/components/studies/card-part';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import type { ClassView } from '@/lib/features/classes/schema';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { formatDay } from '@/lib/shared/time/format';
import { MeetingLine } from './meeting-line';

export function OwnClass({ group }: { group: ClassView }): ReactNode {
  const { id, name, start, ended, room } = group;
  useReadsNotices('class', id, start);
  const meetings = group.meetings.filter(({ upcoming }) => upcoming.length > 0);
  return (
    <CardPart
      title={
        <>
          Your class: <bdi>{name}</bdi>
        </>
      }
    >
      <p className="text-base text-muted">
        {ended
          ? 'It has ended. Go on at your own pace.'
          : `Start date: ${formatDay(start)}`}
      </p>
      {meetings.length > 0 && (
        <ul aria-label="Meetings" className="flex flex-col gap-3">
          {meetings.map((meeting) => (
            <MeetingLine key={meeting.id} meeting={meeting} />
          ))}
        </ul>
      )}
      <ButtonRow>
        <ButtonLink look="secondary" href={room}>
          The class’s room
        </ButtonLink>
      </ButtonRow>
    </CardPart>
  );
}
