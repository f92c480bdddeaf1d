export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Follows "You are coming". */
export const withGuests = (guests: number): string =>
  guests > 0 ? `, with ${counted(guests, 'guest')}` : '';
