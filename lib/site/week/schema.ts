import type { Occurrence } from '@/lib/features/events/event';
import type { Joining } from '@/lib/features/events/joining';

export const WEEK_MS = 7 * 86_400_000;

/** A line of the page or of the letter. */
export interface Item {
  href: string;
  title: string;
  detail?: string;
}

/** One date of an event. */
export interface Service extends Item {
  event: string;
  when: Occurrence;
  readings: string;
  /** Only the next date that goes ahead has it. It never holds a link that is for members. */
  joining: Joining | null;
  /** It is not the usual round: it happens once, begins a series or is cancelled. */
  unusual: boolean;
}

/** What a member has said of a date. Its `href` is that of the date's `Service`. */
export interface Answer extends Item {
  words: string;
}

export interface Parts {
  services: Service[];
  answers: Answer[];
  announcements: Item[];
  posts: Item[];
  awaiting: Item[];
  notices: Item[];
  rooms: Item[];
}

/** A part is null if it could not be read. */
export type Week = { [Name in keyof Parts]: Parts[Name] | null };

/** Those that do not lead where one of `shown` does already. */
export const besides = <T extends Item>(items: T[], shown: Item[]): T[] =>
  items.filter(({ href }) => !shown.some((each) => each.href === href));
