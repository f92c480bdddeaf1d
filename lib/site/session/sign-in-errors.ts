import { session } from '@/lib/platform/identity/session';
import { AppError } from '@/lib/shared/errors';
import { NOT_AN_EMAIL } from '@/lib/shared/text/email-address';

const CANCELLED = [
  'auth/popup-closed-by-user',
  'auth/cancelled-popup-request',
  'auth/user-cancelled',
];

const SPENT_LINK = [
  'auth/invalid-action-code',
  'auth/expired-action-code',
  'auth/argument-error',
];

function spentLink(): string {
  const now = session.get();
  const next =
    now.state === 'signed-in'
      ? `You are still logged in as ${now.member.displayName}, and need no link.`
      : 'Press Login to ask for a new one.';
  return `This link has been used, has expired or is incomplete. ${next}`;
}

const WORDS: Record<string, string> = {
  'auth/account-exists-with-different-credential':
    'You first logged in here with an emailed link, so Google cannot log you in at this address. Press “Get a link by email instead”.',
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
  'auth/invalid-email': NOT_AN_EMAIL,
};

/** Throws a sign-in failure in plain words. Changing one's mind is not a failure. */
export function explainSignInError(error: unknown): void {
  if (error instanceof AppError) throw error;
  const code = String((error as { code?: unknown } | null)?.code ?? 'unknown');
  if (CANCELLED.includes(code)) return;
  console.warn(error);
  if (SPENT_LINK.includes(code)) throw new AppError('unavailable', spentLink());
  const reason = code.replace('auth/', '').replaceAll('-', ' ');
  throw new AppError(
    'unavailable',
    WORDS[code] ?? `Signing in did not work (${reason}). Please try again.`,
  );
}
