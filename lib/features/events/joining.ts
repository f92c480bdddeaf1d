/** How long before its start an event can be joined. */
export const DOORS_OPEN_MS = 15 * 60_000;

/** When an event can be joined, for a browser to hold against its own clock. */
export interface Joining {
  /** Empty when the link is for members. */
  url: string;
  /** From when and until when, for each of the next dates that go ahead. */
  windows: [from: number, until: number][];
  /** When the server said so. */
  at: number;
}

export const isOpen = ({ windows }: Joining, now: number): boolean =>
  windows.some(([from, until]) => from <= now && now < until);
