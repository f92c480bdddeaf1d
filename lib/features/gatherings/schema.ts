import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';
import { MOST_GUESTS } from './limits';

const GUESTS = `You can bring from 0 to ${MOST_GUESTS} guests.`;
const guests = z.int(GUESTS).min(0, GUESTS).max(MOST_GUESTS, GUESTS);
const date = z.iso.date('That is not a date.');

export const replySchema = z.strictObject({ date, guests: guests.default(0) });
export const dateQuerySchema = z.object({ date });
export const anyDateQuerySchema = dateQuerySchema.partial();

/** What someone who is coming needs to know. A change to it is worth a notice. */
const detailsSchema = z.object({
  /** It names the zone. */
  when: z.string(),
  where: z.string(),
  /** It is cancelled, or has left the schedule, or the event is deleted. */
  off: z.boolean(),
});
export type Details = z.output<typeof detailsSchema>;

export const NEWS = [
  'changed',
  'cancelled',
  'restored',
  'reminder',
  'placed',
] as const;
export type News = (typeof NEWS)[number];

const time = z.number().min(0).max(1e14);

/** `answers/{id}`: one member, for one date. */
export const answerSchema = z.object({
  id: idSchema,
  uid: idSchema,
  event: idSchema,
  /** Kept for when the event has been deleted. */
  title: z.string(),
  date,
  /** It is for an event that happens once, which it follows to another date. */
  once: z.boolean(),
  guests,
  waiting: z.boolean(),
  /** When it was first given, which is its turn. */
  at: time,
  /** As the member last heard them. */
  told: detailsSchema,
  endsAt: time,
  remindedAt: time.catch(0),
  /** When it next needs attention: word of a change, a reminder or deletion. */
  dueKey: z.string().catch(''),
});
export type Answer = z.output<typeof answerSchema>;

/** In people, guests included. */
export interface Totals {
  coming: number;
  waiting: number;
}

/** What a member sees of one date. */
export interface Gathering extends Totals, Details {
  date: string;
  over: boolean;
  places: number | null;
  /** `turn` is their party's place on the waiting list, from 1, or 0 if they are coming. */
  mine: { guests: number; turn: number } | null;
  /** Those that they can choose. */
  dates: { date: string; answer: 'coming' | 'waiting' | null }[];
}

export interface ListedDate extends Totals, Details {
  date: string;
  over: boolean;
  /** In the order in which they answered. Empty for an editor who did not make the event. */
  people: { id: string; name: string; guests: number; waiting: boolean }[];
}

export interface GuestList {
  places: number | null;
  /** This reader may see who they are. */
  named: boolean;
  dates: ListedDate[];
}

/** One of a member's own answers. */
export interface ComingAnswer
  extends
    Details,
    Pick<Answer, 'event' | 'title' | 'date' | 'guests' | 'waiting'> {
  href: string;
}
