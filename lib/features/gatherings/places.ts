import type { Answer, Totals } from './schema';

type Party = Pick<Answer, 'guests' | 'waiting'>;

const headsIn = (parties: Party[]): number =>
  parties.reduce((sum, { guests }) => sum + 1 + guests, 0);

export const totalsOf = (parties: Party[]): Totals => ({
  coming: headsIn(parties.filter(({ waiting }) => !waiting)),
  waiting: headsIn(parties.filter(({ waiting }) => waiting)),
});

/**
 * Gives the free places to those who wait, in order. A party is never split: one that does not fit keeps
 * its turn, and a smaller one may pass it. Nobody loses a place when there are too few.
 */
export function seat<T extends Party>(
  parties: T[],
  places: number | null,
): T[] {
  let free = (places ?? Infinity) - totalsOf(parties).coming;
  return parties.map((party) => {
    if (!party.waiting || 1 + party.guests > free) return party;
    free -= 1 + party.guests;
    return { ...party, waiting: false };
  });
}
