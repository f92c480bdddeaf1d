import { AppError, toAppError } from '@/lib/shared/errors';

export interface Typed {
  name: string;
  text: string;
  aloud: boolean;
  trap: string;
}

/** What the visitors' form shows with JavaScript off: nothing yet, a receipt, or a failure with all that was typed. */
export interface Outcome {
  received?: boolean;
  typed?: Typed;
  error?: Pick<AppError, 'message' | 'fields'>;
}

export function typedIn(form: FormData): Typed {
  const text = (name: string): string =>
    String(form.get(name) ?? '').replaceAll('\r\n', '\n');
  return {
    name: text('name'),
    text: text('text'),
    aloud: form.has('aloud'),
    trap: text('trap'),
  };
}

/** Only a refusal proves that a request was not stored. */
export function sendingFailure(thrown: unknown): AppError {
  const { code, message, fields } = toAppError(thrown);
  return new AppError(
    code,
    code === 'unavailable' || code === 'internal'
      ? `We cannot tell whether your request arrived. ${message} If it did arrive, sending it again makes no second copy.`
      : `Your request was not sent. ${message}`,
    fields,
  );
}
