'use client';

import { type ReactNode, useState } from 'react';
import { CourseFailure, TaskList } from '@/components/classes/task-list';
import { Notes } from '@/components/mentoring/notes';
import { Thread } from '@/components/mentoring/thread';
import { CredentialCard } from '@/components/credentials/credential-card';
import { TranscriptButton } from '@/components/credentials/paper-buttons';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import { isGuided, useCourse } from '@/lib/features/classes/use-course';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { SUSPENDED_WORDS } from '@/lib/features/studies/wording';
import { useApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { mailLink } from '@/lib/shared/text/web-address';
import {
  DecisionDialog,
  DECISIONS,
  type DecisionType,
} from './decision-dialog';
import { EnrolmentCard } from './enrolment-card';
import { GradeDialog } from './grade-dialog';

const TYPES = Object.keys(DECISIONS) as DecisionType[];

export function StudentRecord({ id }: { id: string }): ReactNode {
  const record = useApi<EnrolmentView>(
    `/api/enrolments/${encodeURIComponent(id)}`,
  );
  useNudges(() => record.mutate());
  const version = record.data?.version ?? 0;
  const course = useCourse(id, version);
  useReadsNotices('application', id, version);
  useReadsNotices('coursework', id, version);
  const [deciding, setDeciding] = useState<{
    type: DecisionType;
    enrolment: EnrolmentView;
  }>();
  const [decided, setDecided] = useState<number>();
  const {
    fullName = 'A student’s record',
    email,
    credential,
    suspended,
  } = record.data ?? {};

  function close(): void {
    setDeciding(undefined);
    void record.mutate();
  }

  const dialog = {
    async onDecided(after: EnrolmentView): Promise<void> {
      await record.mutate(after, { revalidate: false });
      setDecided(after.version);
      close();
    },
    onClose: close,
  };

  return (
    <>
      <PageHeading
        title={<bdi>{fullName}</bdi>}
        lead={
          email && (
            <a href={mailLink(email)} className="py-2.5 wrap-anywhere link">
              {email}
            </a>
          )
        }
      />
      {suspended && <Notice className="mb-4">{SUSPENDED_WORDS}</Notice>}
      {credential && (
        <div className="mb-4">
          <CredentialCard credential={credential} />
        </div>
      )}
      <Loaded from={record}>
        {(enrolment) => (
          <EnrolmentCard
            enrolment={enrolment}
            parts={
              <>
                <Thread enrolment={enrolment} />
                {!enrolment.own && <Notes enrolment={enrolment} />}
              </>
            }
            path={
              isGuided(course.data) && (
                <TaskList
                  enrolment={enrolment}
                  course={course.data}
                  onChange={course.mutate}
                />
              )
            }
          >
            <CourseFailure course={course} />
            {enrolment.own && (
              <Notice>
                This record is your own, so another teacher must judge it.
              </Notice>
            )}
            {decided === enrolment.version && (
              <News tone="success">Your decision is on the record.</News>
            )}
            <ButtonRow>
              {TYPES.filter((type) => enrolment.open.includes(type)).map(
                (type) => (
                  <Button
                    key={type}
                    look={
                      ['admitted', 'accepted', 'issued'].includes(type)
                        ? 'primary'
                        : 'secondary'
                    }
                    onClick={() => setDeciding({ type, enrolment })}
                  >
                    {DECISIONS[type]}
                  </Button>
                ),
              )}
              {enrolment.everAdmitted && <TranscriptButton enrolment={id} />}
            </ButtonRow>
          </EnrolmentCard>
        )}
      </Loaded>
      {deciding &&
        (deciding.type === 'regraded' ? (
          <GradeDialog enrolment={deciding.enrolment} {...dialog} />
        ) : (
          <DecisionDialog
            type={deciding.type}
            enrolment={deciding.enrolment}
            {...dialog}
          />
        ))}
    </>
  );
}
