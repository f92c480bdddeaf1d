import { AppError, toAppError } from '@/lib/shared/errors';

// For the forms that anyone may send, even with JavaScript off.

/** What the server draws: nothing yet, a receipt, or a failure with all that was typed. */
export interface Outcome<Typed> {
  received?: boolean;
  typed?: Typed;
  error?: Pick<AppError, 'message' | 'fields'>;
}

export const textIn = (form: FormData, name: string): string =>
  String(form.get(name) ?? '').replaceAll('\r\n', '\n');

/** Only a refusal proves that nothing was stored. */
export function sendingFailure(noun: string, thrown: unknown): AppError {
  const { code, message, fields } = toAppError(thrown);
  return new AppError(
    code,
    code === 'unavailable' || code === 'internal'
      ? `We cannot tell whether your ${noun} arrived. ${message} If it did arrive, sending it again makes no second copy.`
      : `Your ${noun} was not sent. ${message}`,
    fields,
  );
}

export async function outcomeOf<Typed>(
  noun: string,
  typed: Typed,
  receiving: Promise<unknown>,
): Promise<Outcome<Typed>> {
  try {
    await receiving;
    return { received: true };
  } catch (thrown) {
    const { message, fields } = sendingFailure(noun, thrown);
    return { typed, error: { message, fields } };
  }
}
