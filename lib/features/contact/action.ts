'use server';

import { headers } from 'next/headers';
import { type Outcome, outcomeOf, typedIn } from './outcome';
import { receiveEnquiry } from './server';

/** The form's way in when JavaScript is off. */
export async function submitContactForm(
  _before: Outcome,
  form: FormData,
): Promise<Outcome> {
  const typed = typedIn(form);
  return outcomeOf(receiveEnquiry(typed, await headers()), typed);
}
