import { routes } from '@/lib/shared/routes';

export const FOLLOW_API = '/api/subscribers';
export const FOLLOWERS_API = '/api/admin/followers';

export const confirmPage = (token: string): string =>
  `${routes.follow}/confirm?${new URLSearchParams({ token })}`;

export const leavePage = (token: string): string =>
  `${routes.follow}/leave?${new URLSearchParams({ token })}`;

/** `unsubscribe` is for mail programs, and the others for the pages' forms. */
export const actionAt = (
  act: 'confirm' | 'leave' | 'return' | 'unsubscribe',
  token: string,
): string => `${FOLLOW_API}/${act}?${new URLSearchParams({ token })}`;
