'use client';

import { type ReactNode, useActionState, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ErrorSummary } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Receipt } from '@/components/ui/receipt';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { submitContactForm } from '@/lib/features/contact/action';
import { useContactForm } from '@/lib/features/contact/use-contact-form';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';
import { LIMITS } from '@/lib/shared/limits';

export function ContactForm(): ReactNode {
  // What the server drew, if the form was sent with JavaScript off or before the page woke.
  const [drawn, action] = useActionState(submitContactForm, {});
  const [sentHere, setSentHere] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const form = useContactForm(element);
  const awake = useHydrated();
  const received = form.status === 'saved' || (!sentHere && drawn.received);
  const error = form.error ?? (sentHere ? undefined : drawn.error);

  const field = (name: keyof typeof form.values): object => ({
    ...form.text(name),
    ...(!awake && { value: drawn.typed?.[name] ?? '' }),
    name,
    required: true,
    error: error?.fields[name],
  });

  return (
    <form
      ref={element}
      action={action}
      onSubmit={(event) => {
        event.preventDefault();
        setSentHere(true);
        void form.submit();
      }}
      className="flex flex-col gap-5"
    >
      <ErrorSummary error={error} />
      {received && (
        <Receipt>
          Thank you. We have received your message, and will answer by email.
        </Receipt>
      )}
      {form.status === 'overtaken' ? (
        <News>
          Your message has arrived, but not what you typed while it was being
          sent. Press Submit to send that too.
        </News>
      ) : (
        <UnsavedNotice form={form} />
      )}
      <Field label="Name" autoComplete="name" {...field('name')} />
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        {...field('email')}
      />
      <Field
        as="textarea"
        label="Message"
        hint={`Up to ${LIMITS.contactMessage.toLocaleString('en-US')} characters.`}
        limit={LIMITS.contactMessage}
        {...field('message')}
      />
      <label hidden>
        Leave this empty <input name="trap" autoComplete="off" />
      </label>
      <Button type="submit" busy={form.busy} className="self-start">
        Submit
      </Button>
    </form>
  );
}
