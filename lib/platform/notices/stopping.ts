import 'server-only';
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { transactNode } from '@/lib/firebase/nodes';
import { absolute } from '@/lib/platform/config/server';
import { writingAsAccount } from '@/lib/platform/identity/writing';
import type { Part } from '@/lib/platform/mail/letter';
import { AppError, found } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { saveChoices } from './choices';
import { signingKeys } from './records';

/** Stands among the names of kinds. */
export const WEEKLY_LETTER = 'weekly-letter';

export const stopPage = (token: string): string =>
  `${routes.notices}/stop?token=${encodeURIComponent(token)}`;

export const stopAddress = (token: string): string =>
  `/api/notices/stop?token=${encodeURIComponent(token)}`;

export const BROKEN_LINK =
  'This link is not complete. Open it again from the email.';

const sign = (key: string, claim: string): string =>
  createHmac('sha256', key).update(claim).digest('hex').slice(0, 32);

async function signingKey(): Promise<string> {
  const key = await signingKeys.read('stop');
  if (key) return key;
  await transactNode(`${signingKeys.name}/stop`, (current) =>
    signingKeys.schema.safeParse(current).data
      ? undefined
      : randomBytes(32).toString('hex'),
  );
  return found(await signingKeys.read('stop'), 'The signing key is missing.');
}

/** For a `Mail` and its `Letter`: how this member can stop these kinds with no login. */
export async function stopLinks(
  uid: string,
  kinds: string[],
): Promise<{ unsubscribe: string; footer: Part[] }> {
  const claim = [uid, ...new Set(kinds)].join('.');
  const token = `${sign(await signingKey(), claim)}.${claim}`;
  return {
    unsubscribe: absolute(stopAddress(token)),
    footer: [
      { link: { label: 'Stop emails like this', href: stopPage(token) } },
      { link: { label: 'Choose how you hear', href: routes.noticeChoices } },
    ],
  };
}

/** Null unless the site made this token. */
export async function readStopToken(
  token: string,
): Promise<{ uid: string; kinds: string[] } | null> {
  const [, signature, claim] = /^(\w{32})\.([\w.-]{3,2000})$/.exec(token) ?? [];
  if (!signature || !claim) return null;
  const key = await signingKeys.read('stop');
  if (
    !key ||
    !timingSafeEqual(Buffer.from(signature), Buffer.from(sign(key, claim)))
  )
    return null;
  const [uid = '', ...kinds] = claim.split('.');
  return { uid, kinds };
}

export async function stopEmails(token: string): Promise<void> {
  const { uid, kinds } = found(await readStopToken(token), BROKEN_LINK);
  const named = kinds.filter((kind) => kind !== WEEKLY_LETTER);
  await writingAsAccount(uid, () =>
    saveChoices(uid, {
      ...(kinds.includes(WEEKLY_LETTER) && { weekly: false }),
      channels: Object.fromEntries(named.map((kind) => [kind, 'none'])),
    }),
  ).catch((error: unknown) => {
    // Their account has gone, and its emails with it.
    if (!(error instanceof AppError && error.code === 'forbidden')) throw error;
  });
}
