import { AppError, toAppError } from '@/lib/shared/errors';

export type Typed = Record<'name' | 'email' | 'message' | 'trap', string>;

/** What the form shows with JavaScript off: nothing yet, a receipt, or a failure with all that was typed. */
export interface Outcome {
  received?: boolean;
  typed?: Typed;
  error?: { message: string; fields: Record<string, string> };
}

export function typedIn(form: FormData): Typed {
  const text = (name: string): string =>
    String(form.get(name) ?? '').replaceAll('\r\n', '\n');
  return {
    name: text('name'),
    email: text('email'),
    message: text('message'),
    trap: text('trap'),
  };
}

/** Only a refusal proves that a message was not stored. After any other failure it may have been. */
export function sendingFailure(thrown: unknown): AppError {
  const { code, message, fields } = toAppError(thrown);
  return new AppError(
    code,
    code === 'unavailable' || code === 'internal'
      ? `We cannot tell whether your message arrived. ${message} If it did arrive, sending it again makes no second copy.`
      : `Your message was not sent. ${message}`,
    fields,
  );
}
