import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { actId, forgetIfRecorded } from '@/lib/features/studies/kept-words';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';

interface ApplicationFormProps {
  program: string;
  /** Marks the fee and the work that the page shows. */
  shown: string;
  enrolment?: EnrolmentView;
  onSaved: () => Promise<unknown>;
}

export function ApplicationForm({
  program,
  shown,
  enrolment,
  onSaved,
}: ApplicationFormProps): ReactNode {
  const { uid, displayName } = useMember();
  const [key] = useState(() => {
    const kept = `application/${uid}/${program}`;
    forgetIfRecorded(kept, enrolment?.entries ?? []);
    return kept;
  });
  // A saved draft does not hold the tick.
  const [last, setLast] = useState({ send: false, understood: false });
  const form = useForm({
    key,
    initial: {
      ...(enrolment?.draft ?? {
        fullName: displayName,
        place: '',
        background: '',
        purpose: '',
      }),
      understood: last.understood,
    },
    async save({ values, id }, send: boolean) {
      setLast({ send, understood: values.understood });
      await callApi(send ? 'POST' : 'PUT', `/api/studies/${program}`, {
        ...values,
        shown,
        id: actId(id, enrolment?.version ?? 0),
      });
      await onSaved();
    },
  });
  const { faults, busy } = form;

  return (
    <>
      <UnsavedNotice form={form} />
      <Form error={form.error} onSubmit={() => form.submit(true)}>
        <p className="text-base text-muted">
          Only the faculty and administrators will read this. They will also see
          the email address that you log in with.
        </p>
        {/* What has been sent cannot be amended. */}
        <div inert={busy && last.send} className="flex flex-col gap-5">
          <Field
            label="Full name"
            hint="As your certificate should show it."
            autoComplete="name"
            limit={LIMITS.fullName}
            error={faults.fullName}
            {...form.text('fullName')}
          />
          <Field
            label="Where you live"
            hint="A town and country, if you wish."
            limit={LIMITS.title}
            error={faults.place}
            {...form.text('place')}
          />
          <Field
            as="textarea"
            label="Your background"
            hint="Your faith, your reading and any earlier study or ministry."
            limit={LIMITS.answer}
            error={faults.background}
            {...form.text('background')}
          />
          <Field
            as="textarea"
            label="Why you are applying"
            limit={LIMITS.answer}
            error={faults.purpose}
            {...form.text('purpose')}
          />
          <Checkbox
            label="I have read what is said above about the work, the cost and the degrees"
            {...form.checkbox('understood')}
          />
        </div>
        <ButtonRow>
          <Button type="submit" busy={busy}>
            Send my application
          </Button>
          <Button
            look="secondary"
            busy={busy}
            onClick={() => form.submit(false)}
          >
            Save and finish later
          </Button>
        </ButtonRow>
        {form.status === 'saved' && !busy && !form.error && (
          <News tone="success">
            {last.send
              ? 'Your application was sent.'
              : 'Saved. Come back to this page, on any device, to finish.'}
          </News>
        )}
      </Form>
    </>
  );
}
