import 'server-only';
import { randomUUID } from 'node:crypto';
import { withLock } from '@/lib/firebase/lock';
import { settings } from '@/lib/platform/config/server';
import { inboxKey } from '@/lib/platform/mail/inbox';
import { addressKey } from '@/lib/platform/mail/retired';
import { canSendMail } from '@/lib/platform/mail/send';
import { clientKey } from '@/lib/platform/rate-limit/client-key';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { validate } from '@/lib/shared/validate';
import { confirming } from './jobs';
import { askedUnder, lapseTime } from './reader';
import { allFollowTurns, followRequests, followTurns } from './records';
import { followSchema, FOLLOW_PROBLEMS } from './schema';

/** Open requests under different spellings of one address. */
const MOST_TO_AN_INBOX = 3;

async function isFull(inbox: string): Promise<boolean> {
  const requests = await followRequests.query({
    orderBy: 'inbox',
    startAt: { value: inbox },
    endAt: { value: inbox },
    first: 100,
  });
  const open = requests.filter(({ at }) => at > lapseTime());
  return open.length >= MOST_TO_AN_INBOX;
}

/** A follower, a member and a stranger are treated alike, so neither the answer nor its delay tells them apart. */
export async function askToFollow(
  input: unknown,
  headers: Headers,
): Promise<void> {
  const { email } = validate(followSchema, input);
  if (!canSendMail()) throw new AppError('conflict', FOLLOW_PROBLEMS.conflict);
  const id = randomUUID();
  const client = clientKey(headers, settings().clientIpHeader);
  if (
    !(await followTurns.take(client, id)) ||
    !(await allFollowTurns.take('', id))
  )
    throw new AppError('too-many', FOLLOW_PROBLEMS['too-many']);

  const [key, inbox] = [addressKey(email), inboxKey(email)];
  const event = confirming.after(key, { id });
  const isNew = await withLock(`follow-${inbox}`, async () => {
    if ((await askedUnder(key)) || (await isFull(inbox))) return false;
    await writeNodes({
      ...event.nodes,
      [`${followRequests.name}/${key}`]: { email, inbox, at: Date.now() },
    });
    return true;
  });
  // Outside the lock, so that a second press does not wait for the mail server.
  if (isNew) await event.follow('database');
}
