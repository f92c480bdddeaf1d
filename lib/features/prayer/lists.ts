import { routes } from '@/lib/shared/routes';

/** Each list of requests, and its address. */
export const LISTS = {
  members: routes.prayer,
  own: `${routes.prayer}/own`,
  clergy: `${routes.prayer}/clergy`,
} as const;

export type List = keyof typeof LISTS;

export const INTENTIONS = `${routes.prayer}/intentions`;
