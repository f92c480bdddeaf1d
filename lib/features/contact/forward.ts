import 'server-only';
import * as z from 'zod';
import { excerpt } from '@/lib/shared/text/excerpt';
import { type Enquiry } from './schema';

const DEADLINE_MS = 5_000;

// Each field is read alone: an odd one must not turn an acceptance into a failure, and a second copy.
const replySchema = z
  .object({
    ok: z.boolean().optional(),
    error: z.string().optional().catch(undefined),
    errors: z
      .array(z.object({ message: z.string() }))
      .optional()
      .catch(undefined),
  })
  .catch({});

/** Sends it to the forwarding service. Gives what went wrong, or an empty string. */
export async function postEnquiry(
  url: string,
  { name, email, message }: Enquiry,
): Promise<string> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        Accept: 'application/json',
      },
      body: JSON.stringify({
        email,
        message: `Name: ${name}\nEmail: ${email}\nMessage: ${message}`,
      }),
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    const { ok, error, errors } = replySchema.parse(
      await response.json().catch(() => null),
    );
    if (response.ok && ok) return '';
    const words = error ?? errors?.map((each) => each.message).join(' ');
    return excerpt(
      `The service answered ${response.status}${words ? `: ${words}` : ' and did not accept it.'}`,
      300,
    );
  } catch {
    return 'The service did not answer.';
  }
}
