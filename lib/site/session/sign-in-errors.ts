import { AppError } from '@/lib/shared/errors';

const CANCELLED = [
  'auth/popup-closed-by-user',
  'auth/cancelled-popup-request',
  'auth/user-cancelled',
];

const SPENT_LINK =
  'This link has been used, has expired or is incomplete. Press Login to ask for a new one.';

const WORDS: Record<string, string> = {
  'auth/invalid-action-code': SPENT_LINK,
  'auth/expired-action-code': SPENT_LINK,
  'auth/argument-error': SPENT_LINK,
  'auth/quota-exceeded':
    'The site has sent all the links that it may today. Use Google, or try tomorrow.',
  'auth/popup-blocked':
    'Your browser blocked the Google window. Press the button once more, or allow pop-ups for this site.',
  'auth/network-request-failed':
    'The sign-in service could not be reached. Check your connection and try again.',
  'auth/user-disabled':
    'This account has been switched off. Please write to us.',
  'auth/too-many-requests':
    'There have been too many tries. Wait a few minutes and try again.',
  'auth/web-storage-unsupported':
    'Signing in needs site data, which this browser has switched off.',
  'auth/unauthorized-domain':
    'Signing in is not set up for this web address yet. The site’s owner must add it to the authorised domains.',
  'auth/operation-not-allowed':
    'This way of signing in has not been switched on by the site’s owner.',
  'auth/invalid-email': 'Write an email address such as name@example.org.',
};

/** Throws a sign-in failure in plain words. Changing one's mind is not a failure. */
export function explainSignInError(error: unknown): void {
  if (error instanceof AppError) throw error;
  const code = String((error as { code?: unknown } | null)?.code ?? 'unknown');
  if (CANCELLED.includes(code)) return;
  console.warn(error);
  const reason = code.replace('auth/', '').replaceAll('-', ' ');
  throw new AppError(
    'unavailable',
    WORDS[code] ?? `Signing in did not work (${reason}). Please try again.`,
  );
}
