'use client';

import type { ReactNode } from 'react';
import { NextThing } from '@/components/classes/next-thing';
import { OwnClass } from '@/components/classes/own-class';
import { CourseFailure, TaskList } from '@/components/classes/task-list';
import { Thread } from '@/components/mentoring/thread';
import { CredentialCard } from '@/components/credentials/credential-card';
import { TranscriptButton } from '@/components/credentials/paper-buttons';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { RecordList } from '@/components/ui/record-card';
import { Empty, Loaded } from '@/components/ui/states';
import {
  isGuided,
  useCourse,
  useTellsZone,
} from '@/lib/features/classes/use-course';
import { useStudies } from '@/lib/features/studies/use-studies';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { EnrolmentCard } from './enrolment-card';
import { HandIn } from './hand-in';
import { TypeIt } from './type-it';

function OwnEnrolment({
  enrolment,
  onChange,
}: {
  enrolment: EnrolmentView;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { program, path, stage, open, version } = enrolment;
  const course = useCourse(enrolment.id, version);
  const next = course.data?.next;
  useTellsZone(program, course);
  return (
    <EnrolmentCard
      enrolment={enrolment}
      parts={
        <>
          {course.data?.class && <OwnClass group={course.data.class} />}
          {version > 0 && <Thread enrolment={enrolment} />}
        </>
      }
      lead={
        isGuided(course.data) &&
        next && <NextThing enrolment={enrolment} task={next} />
      }
      path={
        isGuided(course.data) && (
          <TaskList enrolment={enrolment} course={course.data} />
        )
      }
    >
      <CourseFailure course={course} />
      {open.includes('handed-in') && (
        <HandIn
          program={program}
          replacing={stage === 'reading'}
          early={next?.kind === 'lesson'}
          onDone={onChange}
        >
          <TypeIt enrolment={enrolment} onDone={onChange} />
        </HandIn>
      )}
      <ButtonRow>
        {open.includes('applied') && (
          <ButtonLink href={routes.applyFor(program)}>
            {stage === 'unsent' ? 'Finish the application' : 'Apply again'}
          </ButtonLink>
        )}
        {open.includes('handed-in') && (
          <ButtonLink look="secondary" href={path}>
            The texts and requirements
          </ButtonLink>
        )}
        {open.includes('withdrew') && (
          <ActionButton
            action={() =>
              callApi('POST', `/api/studies/${program}/withdrawal`, {
                id: `withdrawal-${version}`,
              }).then(onChange)
            }
            question="You will leave this program. Your record is kept, and you can apply again."
          >
            Withdraw
          </ActionButton>
        )}
      </ButtonRow>
    </EnrolmentCard>
  );
}

export function MyStudies({ school }: { school: string }): ReactNode {
  const studies = useStudies();
  const { displayName } = useMember();
  const versions = studies.data?.enrolments.map(({ version }) => version);
  useReadsNotices('decision', undefined, versions?.join() ?? '');
  return (
    <Loaded from={studies}>
      {({ enrolments, credentials }) => (
        <RecordList>
          <p className="hidden print:block">
            The record of{' '}
            <bdi className="font-semibold">
              {enrolments[0]?.fullName || displayName}
            </bdi>{' '}
            at the seminary of the {school}.
          </p>
          {enrolments.length + credentials.length === 0 && (
            <Empty>You have not applied for a program yet.</Empty>
          )}
          {credentials.map((credential) => (
            <CredentialCard key={credential.code} credential={credential} />
          ))}
          {enrolments.map((enrolment) => (
            <OwnEnrolment
              key={enrolment.id}
              enrolment={enrolment}
              onChange={() => studies.mutate()}
            />
          ))}
          <ButtonRow>
            <ButtonLink
              look={enrolments.length > 0 ? 'secondary' : 'primary'}
              href={routes.apply}
            >
              Apply for a program
            </ButtonLink>
            {(enrolments.some(({ everAdmitted }) => everAdmitted) ||
              credentials.some(
                ({ kind, revokedAt }) => kind === 'award' && !revokedAt,
              )) && <TranscriptButton />}
            {enrolments.length + credentials.length > 0 && (
              <Button look="secondary" onClick={() => print()}>
                Print my record
              </Button>
            )}
          </ButtonRow>
        </RecordList>
      )}
    </Loaded>
  );
}
