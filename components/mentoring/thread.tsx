import { type ReactNode, useState } from 'react';
import { CardPart } from '@/components/studies/card-part';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { TextButton } from '@/components/ui/text-button';
import type { Mentoring, ShownRemark } from '@/lib/features/mentoring/schema';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi, usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { MentorDialog } from './mentor-dialog';
import { RemarkButton } from './remark-dialog';
import { RemarkList } from './remark-list';

/** A student's mentor, and their messages with the faculty, as either side sees them. */
export function Thread({
  enrolment: { id, program, own, fullName },
}: {
  enrolment: EnrolmentView;
}): ReactNode {
  const path = `/api/enrolments/${id}`;
  const list = usePagedApi<ShownRemark>(`${path}/messages`);
  const mentoring = useApi<Mentoring>(`${path}/mentor`);
  const refresh = (): Promise<unknown> =>
    Promise.all([list.refresh(), mentoring.mutate()]);
  useNudges(refresh);
  const newest = list.items?.[0];
  useReadsNotices(
    own ? 'faculty-message' : 'student-message',
    own ? program : id,
    newest?.id ?? '',
  );
  const [choosing, setChoosing] = useState(false);
  const { mentor, waiting, teachers = [] } = mentoring.data ?? {};

  return (
    <CardPart title="Messages">
      {(mentor || (!own && mentoring.data)) && (
        <p className="-my-1">
          {own ? 'Your mentor' : 'Mentor'}:{' '}
          <bdi>{mentor?.name ?? 'nobody'}</bdi>{' '}
          {!own && (
            <TextButton
              aria-label="Change the mentor"
              onClick={() => setChoosing(true)}
            >
              Change
            </TextButton>
          )}
        </p>
      )}
      <RemarkList label="The messages" list={list} />
      <ButtonRow>
        <RemarkButton
          path={`${path}/messages`}
          title={own ? 'Write to the faculty' : 'Write to the student'}
          label="Message"
          hint={`Only ${own ? 'you' : fullName}, the faculty and the administrators can read it.`}
          submit="Send"
          onChange={refresh}
        />
        {waiting && newest && !own && (
          <ActionButton
            action={() =>
              callApi('PATCH', `${path}/messages`, { seen: newest.at }).finally(
                refresh,
              )
            }
          >
            No answer is needed
          </ActionButton>
        )}
      </ButtonRow>
      {choosing && (
        <MentorDialog
          path={`${path}/mentor`}
          mentor={mentor?.uid}
          teachers={teachers}
          onChange={refresh}
          onClose={() => setChoosing(false)}
        />
      )}
    </CardPart>
  );
}
