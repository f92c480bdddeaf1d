import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { pageQuerySchema } from '@/lib/shared/paging';
import { idSchema, textSchema } from '@/lib/shared/validate';
import { PRAYER_LIMITS } from './limits';
import { type List, LISTS } from './lists';

const time = z.number().min(0).max(1e14);
const audience = z.enum(['clergy', 'members'], 'Choose whom to ask.');
const words = (label: string): z.ZodString =>
  textSchema(label, PRAYER_LIMITS.text).min(1, `${label} is required.`);

/** `prayers/{id}`. What cannot be read of a choice is taken in its more private sense. */
export const prayerSchema = z.object({
  id: idSchema,
  /** Null for a visitor. */
  uid: idSchema.nullable(),
  /** A visitor's. A member's name is always their present one. */
  name: z.string().catch(''),
  to: audience,
  /** The asker was told that administrators read it while no clergy have an account. */
  standIn: z.boolean().catch(false),
  named: z.boolean().catch(false),
  aloud: z.boolean().catch(false),
  text: z.string(),
  news: z
    .array(z.object({ id: idSchema, text: z.string(), at: time }))
    .catch([]),
  prayed: z.int().min(0).catch(0),
  closed: z.boolean().catch(true),
  at: time,
  lapsesAt: time,
});

export type Prayer = z.output<typeof prayerSchema>;
export type State = 'open' | 'closed' | 'lapsed';

export function stateOf({ closed, lapsesAt }: Prayer): State {
  if (closed) return 'closed';
  return lapsesAt > Date.now() ? 'open' : 'lapsed';
}

export const askingSchema = z.strictObject({
  text: words('Your request'),
  to: audience,
  named: z.boolean(),
  aloud: z.boolean().default(false),
  standIn: z.boolean().default(false),
});

/** Who reads it cannot change, since its news was written for them too. */
export const changeSchema = z
  .strictObject({
    text: words('Your request'),
    named: z.boolean(),
    aloud: z.boolean(),
    closed: z.boolean(),
  })
  .partial();

export const newsSchema = z.strictObject({
  id: idSchema,
  text: words('Your news'),
});

export const prayedSchema = z.strictObject({ prayed: z.boolean() });

export const listQuerySchema = pageQuerySchema.extend({
  list: z.enum(Object.keys(LISTS) as List[]).default('members'),
});

export const visitorSchema = z.object({
  name: textSchema('Name', LIMITS.displayName).default(''),
  text: words('Your request'),
  aloud: z.boolean().default(false),
  /** People never see this field. Programs that fill in every field do. */
  trap: z
    .literal(
      '',
      'A hidden field was filled in, as spam programs do. Reload the page and try again.',
    )
    .optional(),
});

export interface Own extends Pick<Prayer, 'prayed' | 'lapsesAt'> {
  state: State;
  readers: 'members' | 'clergy' | 'administrators' | 'nobody';
}

/** A request as one member may see it. */
export interface PrayerView extends Pick<
  Prayer,
  'id' | 'to' | 'text' | 'news' | 'aloud' | 'at'
> {
  name: string | null;
  visitor: boolean;
  youPrayed: boolean;
  /** For its asker alone. */
  own: Own | null;
}

/** `stand-in` is an administrator, while no clergy have an account. */
export type Ministry = 'clergy' | 'stand-in' | null;

export interface Readers {
  anyClergy: boolean;
  ministry: Ministry;
}

export interface Intention extends Pick<Prayer, 'id' | 'text' | 'aloud'> {
  /** Only if it may be said aloud. */
  name: string | null;
  /** The latest. */
  news: string | null;
}

export interface Intentions {
  items: Intention[];
  /** There are older ones than these. */
  more: boolean;
}
