import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';
import { sendingFailure } from '@/lib/platform/http/open-form';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { fetchJson } from '@/lib/shared/fetch';
import { type Typed, typedIn } from './typed';

/** The visitors' form once the page has woken. It takes up what was typed in `element` before that. */
export function useVisitorForm(
  element: RefObject<HTMLFormElement | null>,
): FormState<Omit<Typed, 'trap'>> {
  const typedNow = (): Typed =>
    typedIn(new FormData(element.current ?? undefined));

  const form = useForm<Omit<Typed, 'trap'>>({
    key: 'visitorPrayerForm',
    tabOnly: true,
    initial: { name: '', text: '', aloud: false },
    blankAfter: true,
    // A Server Action's id changes with each build, which would strand a tab left open across one.
    save: ({ values }) =>
      fetchJson('/api/ask-for-prayer', {
        method: 'POST',
        body: JSON.stringify({ ...values, trap: typedNow().trap }),
      }).catch((thrown: unknown) => {
        throw sendingFailure('request', thrown);
      }),
  });

  const takeUp = useEffectEvent(() => {
    const typed = typedNow();
    for (const name of ['name', 'text', 'aloud'] as const)
      if (typed[name]) form.set({ [name]: typed[name] });
  });
  // Before React draws the fields again, which would empty them.
  useLayoutEffect(() => takeUp(), []);
  return form;
}
