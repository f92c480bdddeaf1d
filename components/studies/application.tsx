'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import type { Answers } from '@/lib/features/studies/enrolment';
import { useStudies } from '@/lib/features/studies/use-studies';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { STAGE_WORDS } from '@/lib/features/studies/wording';
import { randomId } from '@/lib/platform/browser/random-id';
import { useKeptFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';
import { useAction } from '@/lib/platform/http/use-action';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';

interface ApplicationFormProps {
  program: string;
  draft?: Answers | null;
  onSaved: () => Promise<unknown>;
}

function ApplicationForm({
  program,
  draft,
  onSaved,
}: ApplicationFormProps): ReactNode {
  const { uid, displayName } = useMember();
  const fields = useKeptFields(`application/${uid}/${program}`, () => ({
    ...(draft ?? {
      fullName: displayName,
      place: '',
      background: '',
      purpose: '',
    }),
    understood: false,
  }));
  const [id] = useState(randomId);
  const [saved, setSaved] = useState<object>();
  const { run, busy, error } = useAction(async (send: boolean) => {
    await callApi(send ? 'POST' : 'PUT', `/api/studies/${program}`, {
      ...fields.values,
      id,
    });
    fields.forget();
    await onSaved();
    if (!send) setSaved(fields.values);
  });
  const faults = error?.fields ?? {};

  return (
    <Form error={error} onSubmit={() => run(true)}>
      <p className="text-base text-muted">
        Only the faculty and administrators will read this. They will also see
        the email address that you log in with.
      </p>
      <Field
        label="Full name"
        hint="As your certificate should show it."
        autoComplete="name"
        limit={LIMITS.fullName}
        error={faults.fullName}
        {...fields.text('fullName')}
      />
      <Field
        label="Where you live"
        hint="A town and country, if you wish."
        limit={LIMITS.title}
        error={faults.place}
        {...fields.text('place')}
      />
      <Field
        as="textarea"
        label="Your background"
        hint="Your faith, your reading and any earlier study or ministry."
        limit={LIMITS.answer}
        error={faults.background}
        {...fields.text('background')}
      />
      <Field
        as="textarea"
        label="Why you are applying"
        limit={LIMITS.answer}
        error={faults.purpose}
        {...fields.text('purpose')}
      />
      <Checkbox
        label="I have read what is said above about the work, the cost and the degrees"
        {...fields.checkbox('understood')}
      />
      <ButtonRow>
        <Button type="submit" busy={busy}>
          Send my application
        </Button>
        <Button look="secondary" busy={busy} onClick={() => run(false)}>
          Save and finish later
        </Button>
      </ButtonRow>
      {saved === fields.values && (
        <Notice tone="success">
          Saved. Come back to this page, on any device, to finish.
        </Notice>
      )}
    </Form>
  );
}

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

export function Application({ program }: { program: string }): ReactNode {
  const studies = useStudies();
  return (
    <Loaded from={studies}>
      {({ enrolments }) => {
        const enrolment = enrolments.find((each) => each.program === program);
        if (enrolment && !enrolment.open.includes('applied'))
          return <Receipt enrolment={enrolment} />;
        return (
          <ApplicationForm
            program={program}
            draft={enrolment?.draft}
            onSaved={() => studies.mutate()}
          />
        );
      }}
    </Loaded>
  );
}
