import { counted } from '@/lib/shared/text/counted';

/** Follows "You are coming". */
export const withGuests = (guests: number): string =>
  guests > 0 ? `, with ${counted(guests, 'guest')}` : '';
