'use client';

import {
  type ReactNode,
  type SubmitEvent,
  useActionState,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button } from '@/components/ui/button';
import { CharacterCount, Field } from '@/components/ui/field';
import { ErrorSummary } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { submitContactForm } from '@/lib/features/contact/action';
import {
  type Outcome,
  outcomeOf,
  typedIn,
} from '@/lib/features/contact/outcome';
import { fetchJson } from '@/lib/shared/fetch';
import { LIMITS } from '@/lib/shared/limits';

/** The fields are uncontrolled, so that what is typed before the page wakes is kept. */
export function ContactForm(): ReactNode {
  const [drawn, action] = useActionState(submitContactForm, {});
  const [latest, setLatest] = useState<Outcome & { busy?: boolean }>();
  const [message, setMessage] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const receipt = useRef<HTMLDivElement>(null);
  const { received, error } = latest ?? drawn;

  useEffect(() => {
    const about = new URLSearchParams(location.search).get('about');
    if (about && box.current?.value === '')
      box.current.value = `About: ${about}\n\n`;
  }, []);
  useEffect(() => receipt.current?.focus(), [received]);

  // A Server Action's id changes with each build, which would strand a tab left open across one.
  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (latest?.busy) return;
    const form = event.currentTarget;
    const typed = typedIn(new FormData(form));
    setLatest({ busy: true });
    const outcome = await outcomeOf(
      fetchJson('/api/contact', {
        method: 'POST',
        body: JSON.stringify(typed),
      }),
      typed,
    );
    setLatest(outcome);
    if (!outcome.received) return;
    for (const field of form.querySelectorAll<HTMLInputElement>('[required]'))
      field.value = '';
    setMessage('');
  }

  return (
    <form action={action} onSubmit={send} className="flex flex-col gap-5">
      <ErrorSummary error={error} />
      {received && (
        <div ref={receipt} tabIndex={-1}>
          <Notice tone="success">
            Thank you. We have received your message, and will answer by email.
          </Notice>
        </div>
      )}
      <Field
        label="Name"
        name="name"
        required
        autoComplete="name"
        defaultValue={drawn.typed?.name}
        error={error?.fields.name}
      />
      <Field
        label="Email"
        name="email"
        type="email"
        required
        autoComplete="email"
        defaultValue={drawn.typed?.email}
        error={error?.fields.email}
      />
      <div>
        <Field
          as="textarea"
          ref={box}
          label="Message"
          name="message"
          required
          hint={`Up to ${LIMITS.contactMessage.toLocaleString('en-US')} characters.`}
          defaultValue={drawn.typed?.message}
          error={error?.fields.message}
          onChange={(event) => setMessage(event.target.value)}
        />
        <CharacterCount text={message} limit={LIMITS.contactMessage} />
      </div>
      <label hidden>
        Leave this empty <input name="trap" autoComplete="off" />
      </label>
      <Button type="submit" busy={latest?.busy} className="self-start">
        Submit
      </Button>
    </form>
  );
}
