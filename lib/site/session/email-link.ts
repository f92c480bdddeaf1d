import { sendLink, signInByLink } from '@/lib/firebase/browser-email-link';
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
  /** Only on the local backend, which sends no mail. */
  link?: string;
}

export async function askForLink(typedEmail: string): Promise<SentLink> {
  const email = tidyEmail(typedEmail);
  const query = new URLSearchParams({ next: destination(location.pathname) });
  const link = await sendLink(
    email,
    `${location.origin}${routes.signIn}?${query}`,
  ).catch(explainSignInError);
  remember(ASKED_KEY, email);
  return { email, link: link || undefined };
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
  remember(ASKED_KEY, null);
}
