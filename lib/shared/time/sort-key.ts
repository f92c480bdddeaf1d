const DIGITS = 15;

export const SORT_KEY_PATTERN = /^\d{15}-[\w-]{1,128}$/;

/** A unique string that sorts by time, and is safe in an address. */
export function sortKeyOf(time: number, id: string): string {
  return `${String(time).padStart(DIGITS, '0')}-${id}`;
}

export function timeOfSortKey(key: string): number {
  return Number(key.slice(0, DIGITS));
}
