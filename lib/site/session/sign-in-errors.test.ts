import { AppError } from '@/lib/shared/errors';
import { explainSignInError } from './sign-in-errors';

let log;

beforeEach(() => {
  log = jest.spyOn(console, 'warn').mockImplementation(() => {});
});

afterEach(() => log.mockRestore());

test.each([
  'popup-closed-by-user',
  'cancelled-popup-request',
  'user-cancelled',
])('%s passes in silence', (code) => {
  expect(() => explainSignInError({ code: `auth/${code}` })).not.toThrow();
  expect(log).not.toHaveBeenCalled();
});

test.each([
  [{ code: 'auth/popup-blocked' }, 'allow pop-ups'],
  [{ code: 'auth/network-request-failed' }, 'Check your connection'],
  [{ code: 'auth/unauthorized-domain' }, 'authorised domains'],
  [
    { code: 'auth/account-exists-with-different-credential' },
    'Get a link by email instead',
  ],
  [{ code: 'auth/expired-action-code' }, 'Press Login'],
  [{ code: 'auth/some-new-fault' }, 'did not work (some new fault)'],
  [new Error('inner detail'), 'did not work (unknown)'],
  [null, 'did not work (unknown)'],
])('%j is logged, and told in plain words', (error, words) => {
  expect(() => explainSignInError(error)).toThrow(words);
  expect(log).toHaveBeenCalledWith(error);
  expect(() => explainSignInError(error)).toThrow(AppError);
});

test('the site’s own errors keep their words', () => {
  const error = new AppError('forbidden', 'Not today.');
  expect(() => explainSignInError(error)).toThrow(/^Not today\.$/);
});
