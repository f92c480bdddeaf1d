import { routes } from '@/lib/shared/routes';

export const ANCHOR = 'comments';

/** A member is shown this thread alone, however many comments there are. */
export const threadAddress = (slug: string, thread: string): string =>
  `${routes.post(slug)}#${ANCHOR}-${thread}`;

export const threadIn = (hash: string): string =>
  new RegExp(`^#${ANCHOR}-([\\w-]{1,128})$`).exec(hash)?.[1] ?? '';

export const laterComments = (slug: string, after: string): string =>
  `${routes.post(slug)}/comments/${after}`;
