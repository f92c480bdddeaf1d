import {
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { recallForm } from '@/lib/platform/browser/kept-form';
import { sendingFailure } from '@/lib/platform/http/open-form';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { fetchJson } from '@/lib/shared/fetch';
import { type Typed, typedIn } from './typed';

const KEY = 'contactForm';

const never = (): (() => void) => () => undefined;

function opening(): string {
  const about = new URLSearchParams(location.search).get('about');
  return about ? `About: ${about}\n\n` : '';
}

/** Both texts, unless one holds the other, as when the browser has put a field's text back itself. */
function joined(kept: string, typed: string): string {
  if (kept.includes(typed)) return kept;
  return typed.includes(kept) ? typed : `${kept}\n\n${typed}`;
}

/** The contact form once the page has woken. It takes up what was typed in `element` before that. */
export function useContactForm(
  element: RefObject<HTMLFormElement | null>,
): FormState<Omit<Typed, 'trap'>> {
  const start = useSyncExternalStore(never, opening, () => '');
  const [sentOne, setSentOne] = useState(false);
  const typedNow = (): Typed =>
    typedIn(new FormData(element.current ?? undefined));

  const form = useForm({
    key: KEY,
    tabOnly: true,
    initial: { name: '', email: '', message: sentOne ? '' : start },
    blankAfter: true,
    // A Server Action's id changes with each build, which would strand a tab left open across one.
    save: ({ values }) =>
      fetchJson('/api/contact', {
        method: 'POST',
        body: JSON.stringify({ ...values, trap: typedNow().trap }),
      }).catch((thrown: unknown) => {
        throw sendingFailure('message', thrown);
      }),
    onSaved: () => setSentOne(true),
  });

  const takeUp = useEffectEvent(() => {
    const typed = typedNow();
    const kept = String(recallForm(KEY)?.message ?? '');
    for (const name of ['name', 'email', 'message'] as const)
      if (typed[name] && typed[name] !== form.values[name])
        form.set({
          [name]: name === 'message' ? joined(kept, typed[name]) : typed[name],
        });
  });
  // Before React draws the fields again, which would empty them.
  useLayoutEffect(() => takeUp(), []);
  return form;
}
