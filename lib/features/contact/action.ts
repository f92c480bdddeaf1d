'use server';

import { headers } from 'next/headers';
import { type Outcome, sendingFailure, typedIn } from './outcome';
import { receiveEnquiry } from './server';

/** The form's way in when JavaScript is off. */
export async function submitContactForm(
  _before: Outcome,
  form: FormData,
): Promise<Outcome> {
  const typed = typedIn(form);
  try {
    await receiveEnquiry(typed, await headers());
    return { received: true };
  } catch (thrown) {
    const { message, fields } = sendingFailure(thrown);
    return { typed, error: { message, fields } };
  }
}
