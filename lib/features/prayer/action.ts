'use server';

import { headers } from 'next/headers';
import { type Outcome, sendingFailure, typedIn } from './outcome';
import { receiveRequest } from './visitor';

/** The form's way in when JavaScript is off. */
export async function submitRequest(
  _before: Outcome,
  form: FormData,
): Promise<Outcome> {
  const typed = typedIn(form);
  try {
    await receiveRequest(typed, await headers());
    return { received: true };
  } catch (thrown) {
    const { message, fields } = sendingFailure(thrown);
    return { typed, error: { message, fields } };
  }
}
