'use server';

import { headers } from 'next/headers';
import { type Outcome, outcomeOf } from '@/lib/platform/http/open-form';
import { receiveEnquiry } from './server';
import { type Typed, typedIn } from './typed';

/** The form's way in when JavaScript is off. */
export async function submitContactForm(
  _before: Outcome<Typed>,
  form: FormData,
): Promise<Outcome<Typed>> {
  const typed = typedIn(form);
  return outcomeOf('message', typed, receiveEnquiry(typed, await headers()));
}
