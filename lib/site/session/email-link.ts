import { awaitCode } from '@/lib/features/email-login/awaited';
import {
  askForLoginEmail,
  linkForCode,
} from '@/lib/features/email-login/client';
import {
  localLink,
  sendLink,
  signInByLink,
} from '@/lib/firebase/browser-email-link';
import { recall, remember } from '@/lib/platform/browser/storage';
import { AppError } from '@/lib/shared/errors';
import { isMembersPage, routes } from '@/lib/shared/routes';
import { loadSession } from './load';
import { explainSignInError } from './sign-in-errors';
import { tidyEmail } from './typed-email';

// The address stays out of the link, so a link that is forwarded or overheard is not enough.
const ASKED_KEY = 'linkEmail';

const destination = (path: string | null): string =>
  path && isMembersPage(path) ? path : routes.directory;

export interface SentLink {
  email: string;
  /** The email is the site's own, and holds a code too. */
  hasCode: boolean;
  /** Only on the local backend. */
  link?: string;
}

export async function askForLink(typedEmail: string): Promise<SentLink> {
  const email = tidyEmail(typedEmail);
  const next = destination(location.pathname);
  const url = `${location.origin}${routes.signIn}?${new URLSearchParams({ next })}`;
  const hasCode = await askForLoginEmail(email, next);
  if (!hasCode) await sendLink(email, url).catch(explainSignInError);
  remember(ASKED_KEY, email);
  awaitCode(hasCode);
  const link =
    process.env.BUILT_FOR === 'local' ? await localLink(email, url) : undefined;
  return { email, hasCode, link };
}

/** A code works once, so what it earned is kept for another try over a bad connection. */
let earned: { code: string; link: string } | undefined;

export async function enterCode(email: string, code: string): Promise<void> {
  loadSession();
  if (earned?.code !== code)
    earned = { code, link: await linkForCode(email, code) };
  await signInByLink(email, earned.link).catch(explainSignInError);
  earned = undefined;
  forgetAsking();
}

function forgetAsking(): void {
  remember(ASKED_KEY, null);
  awaitCode(false);
}

/** Empty when the link was asked for on another device. */
export const askedEmail = (): string => String(recall(ASKED_KEY) ?? '');

export const linkDestination = (): string =>
  destination(new URLSearchParams(location.search).get('next'));

export async function followLink(typedEmail: string): Promise<void> {
  const email = tidyEmail(typedEmail);
  loadSession();
  await signInByLink(email, location.href).catch((error: { code?: string }) => {
    if (error.code !== 'auth/invalid-email') return explainSignInError(error);
    const message = 'That is not the address that this link was sent to.';
    throw new AppError('invalid', message, { email: message });
  });
  forgetAsking();
}
