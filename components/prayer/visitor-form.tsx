'use client';

import { type ReactNode, useActionState, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ErrorSummary } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Receipt } from '@/components/ui/receipt';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { submitRequest } from '@/lib/features/prayer/action';
import { PRAYER_LIMITS } from '@/lib/features/prayer/limits';
import { useVisitorForm } from '@/lib/features/prayer/use-visitor-form';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';

export function VisitorForm(): ReactNode {
  // What the server drew, if the form was sent with JavaScript off or before the page woke.
  const [drawn, action] = useActionState(submitRequest, {});
  const [sentHere, setSentHere] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const form = useVisitorForm(element);
  const awake = useHydrated();
  const received = form.status === 'saved' || (!sentHere && drawn.received);
  const error = form.error ?? (sentHere ? undefined : drawn.error);

  const field = (name: 'name' | 'text'): object => ({
    ...form.text(name),
    ...(!awake && { value: drawn.typed?.[name] ?? '' }),
    name,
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
          Thank you. We have received your request, and will pray for you.
        </Receipt>
      )}
      {form.status === 'overtaken' ? (
        <News>
          Your request has arrived, but not what you typed while it was being
          sent. Send it again to add that.
        </News>
      ) : (
        <UnsavedNotice form={form} />
      )}
      <Field
        as="textarea"
        label="Your request"
        hint={`Up to ${PRAYER_LIMITS.text.toLocaleString('en-US')} characters.`}
        limit={PRAYER_LIMITS.text}
        required
        {...field('text')}
      />
      <Field
        label="Name"
        hint="You can leave this empty."
        autoComplete="name"
        {...field('name')}
      />
      <Checkbox
        name="aloud"
        label="It may be read aloud at a service"
        hint="With your name, if you give one. Otherwise the clergy pray for it in silence."
        {...form.checkbox('aloud')}
        {...(!awake && { checked: drawn.typed?.aloud ?? false })}
      />
      <label hidden>
        Leave this empty <input name="trap" autoComplete="off" />
      </label>
      <Button type="submit" busy={form.busy} className="self-start">
        Send the request
      </Button>
    </form>
  );
}
