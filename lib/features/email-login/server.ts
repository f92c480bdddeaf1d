import 'server-only';
import { createHash, randomInt, randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { newLinkCode, uidOfEmail } from '@/lib/firebase/accounts';
import { transactNode } from '@/lib/firebase/nodes';
import { absolute, settings } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import type { Letter } from '@/lib/platform/mail/letter';
import { inboxKey } from '@/lib/platform/mail/inbox';
import { addressKey } from '@/lib/platform/mail/retired';
import { canSendMail, sendMail } from '@/lib/platform/mail/send';
import { choicesOf } from '@/lib/platform/notices/choices';
import { clientKey } from '@/lib/platform/rate-limit/client-key';
import { keepUntil } from '@/lib/platform/records/lapsing';
import { NOBODY } from '@/lib/platform/records/personal';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { CODE_DIGITS, CODE_MINUTES, CODE_TRIES } from './limits';
import {
  addressTurns,
  clientTurns,
  guessTurns,
  loginCodes,
  siteTurns,
} from './records';
import {
  type askingSchema,
  type enteringSchema,
  loginCodeSchema,
} from './schema';

/** One answer for every case, or it would tell who has just asked for a code. */
const REFUSAL = `That code is wrong, or no longer works. A code stops working after ${CODE_TRIES} tries or ${CODE_MINUTES} minutes, and you can then ask for a new one.`;

const hashOf = (salt: string, code: string): string =>
  createHash('sha256').update(`${salt}${code}`).digest('hex');

const clientOf = (headers: Headers): string =>
  clientKey(headers, settings().clientIpHeader);

/** Firebase's own kind of link, so that logging in needs no right to sign tokens. */
async function newLink(email: string, next: string): Promise<string> {
  const url = absolute(`${routes.signIn}?${new URLSearchParams({ next })}`);
  const oobCode = await newLinkCode(email, url);
  const { apiKey } = settings().project;
  return `${url}&${new URLSearchParams({ mode: 'signIn', apiKey, oobCode })}`;
}

const letterOf = (church: string, code: string, href: string): Letter => ({
  subject: `Log in to ${church}`,
  parts: [
    { text: 'To log in, type this code where you asked for it:' },
    { heading: `${code.slice(0, 4)} ${code.slice(4)}` },
    { text: `It works once, for ${CODE_MINUTES} minutes. Or use this link:` },
    { button: { label: 'Log in', href } },
  ],
  footer: [
    {
      text: 'Nobody from the church will ever ask you for this code. If you did not ask to log in, you need do nothing.',
    },
  ],
});

async function sendCode(email: string, next: string): Promise<boolean> {
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  const salt = randomUUID();
  const [link, { community }, { discreet }] = await Promise.all([
    newLink(email, next),
    readContent(),
    // A stranger's address takes the same steps, so that the time taken tells nothing.
    uidOfEmail(email).then((uid) => choicesOf(uid ?? NOBODY)),
  ]);
  await keepUntil(loginCodes, addressKey(email), {
    salt,
    hash: hashOf(salt, code),
    tries: 0,
    until: Date.now() + CODE_MINUTES * 60_000,
  });
  const sent = await sendMail({
    id: salt,
    to: email,
    letter: letterOf(community.name, code, link),
    discreet,
    asked: true,
    strangers: true,
  });
  return sent === 'sent';
}

/** Where `sent` is false, the browser has Firebase send its own link. */
export async function sendLoginEmail(
  { email, next }: z.output<typeof askingSchema>,
  headers: Headers,
): Promise<{ sent: boolean }> {
  const { backend, siteUrl } = settings();
  const leadsNowhere = backend !== 'local' && siteUrl.includes('//localhost');
  if (!canSendMail() || leadsNowhere) return { sent: false };
  const id = randomUUID();
  await clientTurns.require(clientOf(headers), id);
  await addressTurns.require(`a${inboxKey(email).slice(0, 4)}`, id);
  try {
    return {
      sent: (await siteTurns.take('', id)) && (await sendCode(email, next)),
    };
  } catch (error) {
    console.error('A login email is left to Firebase:', String(error));
    return { sent: false };
  }
}

/** Gives a link for the browser to follow. Guesses are judged and counted in one step, so many at once gain nothing. */
export async function redeemCode(
  { email, code }: z.output<typeof enteringSchema>,
  headers: Headers,
): Promise<{ link: string }> {
  await guessTurns.require(clientOf(headers), randomUUID());
  let right = false;
  await transactNode(`${loginCodes.name}/${addressKey(email)}`, (stored) => {
    const { data } = loginCodeSchema.safeParse(stored);
    right = false;
    if (!data || data.until <= Date.now()) return null;
    right = data.hash === hashOf(data.salt, code);
    const tries = data.tries + 1;
    return right || tries >= CODE_TRIES ? null : { ...data, tries };
  });
  if (!right) throw new AppError('invalid', REFUSAL);
  return { link: await newLink(email, routes.directory) };
}
