import { toAppError } from '@/lib/shared/errors';

export type Typed = Record<'name' | 'email' | 'message' | 'trap', string>;

/** What the form shows: nothing yet, a receipt, or a failure with all that was typed. */
export interface Outcome {
  received?: boolean;
  typed?: Typed;
  error?: { message: string; fields: Record<string, string> };
}

export function typedIn(form: FormData): Typed {
  const text = (name: string): string => String(form.get(name) ?? '');
  return {
    name: text('name'),
    email: text('email'),
    message: text('message'),
    trap: text('trap'),
  };
}

export function outcomeOf(
  sending: Promise<unknown>,
  typed: Typed,
): Promise<Outcome> {
  return sending.then(
    () => ({ received: true }),
    (thrown: unknown) => {
      const { message, fields } = toAppError(thrown);
      return {
        typed,
        error: { message: `Your message was not sent. ${message}`, fields },
      };
    },
  );
}
