import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { RecordCard } from '@/components/ui/record-card';
import { TextButton } from '@/components/ui/text-button';
import type { ManagedClass, Meeting } from '@/lib/features/classes/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { routes } from '@/lib/shared/routes';
import { counted } from '@/lib/shared/text/counted';
import { formatDay } from '@/lib/shared/time/format';
import { CallOffDialog } from './call-off-dialog';
import { ClassForm, type Offered } from './class-form';
import { MeetingForm } from './meeting-form';
import { MeetingLine } from './meeting-line';

interface ClassCardProps {
  group: ManagedClass;
  programs: Offered[];
  onChange: () => Promise<unknown>;
}

export function ClassCard({
  group,
  programs,
  onChange,
}: ClassCardProps): ReactNode {
  const { id, name, program, start, ended, students, meetings, room, seated } =
    group;
  // A form keeps the version that it opened on, whatever the list learns meanwhile.
  const [editing, setEditing] = useState<ManagedClass>();
  const [meeting, setMeeting] = useState<Meeting | 'new'>();
  const [callingOff, setCallingOff] = useState<string>();
  const [saved, setSaved] = useState(false);
  const calledOff = meetings.find((each) => each.id === callingOff);

  function show(form?: ManagedClass, shown?: Meeting | 'new'): void {
    setSaved(false);
    setEditing(form);
    setMeeting(shown);
  }
  const closing = {
    async onSaved(): Promise<void> {
      await onChange();
      show();
      setSaved(true);
    },
    onClose(): void {
      show();
      // A form that was refused as stale must open on the present version next time.
      void onChange();
    },
  };

  return (
    <RecordCard
      title={name}
      badge={ended && <Badge>Ended</Badge>}
      detail={`${programs.find((each) => each.id === program)?.name ?? program} · from ${formatDay(start)}`}
    >
      <details>
        <summary className="py-2 link">
          {counted(students.length, 'student')}
        </summary>
        <ul className="sm:columns-2">
          {students.map((student) => (
            <li key={student.id}>
              <Link
                href={routes.enrolment(student.id)}
                className="block py-2 link"
              >
                <bdi>{student.name}</bdi>
              </Link>
            </li>
          ))}
        </ul>
      </details>
      {meetings.length > 0 && (
        <ul
          aria-label="Meetings"
          className="flex flex-col gap-3 border-l-2 border-line pl-4"
        >
          {meetings.map((each) => (
            <MeetingLine key={each.id} meeting={each}>
              <div className="-ml-1 flex gap-3">
                <TextButton
                  aria-label={`Change: ${each.title}`}
                  onClick={() => show(undefined, each)}
                >
                  Change
                </TextButton>
                <TextButton
                  aria-label={`Call off: ${each.title}`}
                  onClick={() => setCallingOff(each.id)}
                >
                  Call off
                </TextButton>
              </div>
            </MeetingLine>
          ))}
        </ul>
      )}
      {saved && <News tone="success">That was saved.</News>}
      <ButtonRow>
        <Button look="secondary" onClick={() => show(group)}>
          Edit
        </Button>
        {!ended && (
          <Button look="secondary" onClick={() => show(undefined, 'new')}>
            Add a meeting
          </Button>
        )}
        {seated ? (
          <ButtonLink look="secondary" href={room}>
            Open its room
          </ButtonLink>
        ) : (
          <ActionButton
            action={() =>
              callApi('PATCH', `/api/classes/${id}`, { seated: true }).then(
                onChange,
              )
            }
          >
            Join its room
          </ActionButton>
        )}
      </ButtonRow>
      {editing && (
        <ClassForm group={editing} programs={programs} {...closing} />
      )}
      {meeting && (
        <MeetingForm
          group={group}
          meeting={meeting === 'new' ? undefined : meeting}
          {...closing}
        />
      )}
      {calledOff && (
        <CallOffDialog
          group={id}
          meeting={calledOff}
          onChange={onChange}
          onClose={() => setCallingOff(undefined)}
        />
      )}
    </RecordCard>
  );
}
