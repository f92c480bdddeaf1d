'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { LocalTime } from '@/components/ui/local-time';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import { useStudies } from '@/lib/features/studies/use-studies';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { STAGE_WORDS } from '@/lib/features/studies/wording';
import { routes } from '@/lib/shared/routes';
import { ApplicationForm } from './application-form';

const MAY_APPLY = ['unsent', 'declined', 'withdrawn'];

function Receipt({
  enrolment: { entries, stage },
}: {
  enrolment: EnrolmentView;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  const sent = entries.findLast(({ answers }) => answers);
  return (
    <div ref={box} tabIndex={-1}>
      <Notice
        tone="success"
        action={<ButtonLink href={routes.studies}>Go to My Studies</ButtonLink>}
      >
        <p className="font-semibold">
          Application received
          {sent && (
            <>
              {' '}
              on <LocalTime at={sent.at} />
            </>
          )}
        </p>
        <p>{STAGE_WORDS[stage].student}</p>
      </Notice>
    </div>
  );
}

/** Its children are the form, which waits until the answer has been read. */
function Declined({
  enrolment: { entries },
  children,
}: {
  enrolment: EnrolmentView;
  children: ReactNode;
}): ReactNode {
  const [again, setAgain] = useState(false);
  const answer = entries.findLast(({ message }) => message);
  return (
    <>
      <News>
        <p className="font-semibold">{STAGE_WORDS.declined.student}</p>
        {answer && (
          <>
            <p className="mt-2 text-base text-muted">
              <LocalTime at={answer.at} /> · <bdi>{answer.by}</bdi>
            </p>
            <p className="typed">{answer.message}</p>
          </>
        )}
      </News>
      {again ? (
        children
      ) : (
        <Button className="self-start" onClick={() => setAgain(true)}>
          Apply again
        </Button>
      )}
    </>
  );
}

export function Application({
  program,
  shown,
}: {
  program: string;
  shown: string;
}): ReactNode {
  const studies = useStudies();
  return (
    <Loaded from={studies}>
      {({ enrolments }) => {
        const enrolment = enrolments.find((each) => each.program === program);
        // A program that was retired after this page was drawn keeps its form, which then says so.
        if (enrolment && !MAY_APPLY.includes(enrolment.stage))
          return <Receipt enrolment={enrolment} />;
        const form = (
          <ApplicationForm
            program={program}
            shown={shown}
            enrolment={enrolment}
            onSaved={() => studies.mutate()}
          />
        );
        return (
          <div className="flex flex-col gap-5">
            {enrolment?.stage === 'declined' ? (
              <Declined enrolment={enrolment}>{form}</Declined>
            ) : (
              form
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
