import 'server-only';
import * as z from 'zod';
import { withLock } from '@/lib/firebase/lock';
import { settings } from '@/lib/platform/config/server';
import { excerpt } from '@/lib/shared/text/excerpt';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { enquiries } from './records';
import { type Enquiry } from './schema';

const DEADLINE_MS = 5_000;
/** The service takes 20 posts a minute. */
const RETRIES_AT_ONCE = 3;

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

/** What went wrong, or an empty string. */
async function post(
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

/** Sends a stored message on, and records how that went. Unless told `again`, never one that went already. */
export async function forward(id: string, again = false): Promise<void> {
  const url = settings().contactForwardUrl;
  if (!url) return;
  await withLock(`forward-${id}`, async () => {
    const enquiry = await enquiries.read(id);
    if (!enquiry || (!again && enquiry.forwarding === 'sent')) return;
    const problem = await post(url, enquiry);
    await enquiries.merge(id, {
      forwarding: problem ? 'failed' : 'sent',
      problem,
      // The longest untried goes first, so one that always fails holds up no other.
      retryKey: problem ? sortKeyOf(Date.now(), id) : null,
    });
  });
}

/** Tries again those that were last tried before `time`. */
export async function retryForwarding(time = Date.now()): Promise<void> {
  if (!settings().contactForwardUrl) return;
  const { items } = await enquiries.page('marked', { limit: RETRIES_AT_ONCE });
  await Promise.allSettled(
    items
      .filter(({ receivedAt }) => receivedAt < time)
      .map(({ id }) => forward(id)),
  );
}
