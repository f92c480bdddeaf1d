import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import {
  daySchema,
  idSchema,
  lineSchema,
  textSchema,
} from '@/lib/shared/validate';
import { type Standing, STANDINGS } from './standing';

/** All that the public register shows of a person. */
export const listingSchema = z.object({
  name: lineSchema('Name', LIMITS.fullName),
  order: lineSchema('Order', LIMITS.displayName),
  parish: textSchema('Parish', LIMITS.title).default(''),
  received: z.enum(['Ordained', 'Incardinated']),
  date: z
    .union([z.literal(''), daySchema], 'Choose a past date, or leave it empty.')
    .default(''),
  standing: z.enum(Object.keys(STANDINGS) as Standing[]),
});

export type Listing = z.output<typeof listingSchema>;

/** `clergy/{id}`. */
export const clericSchema = listingSchema.extend({
  id: idSchema,
  consent: z.boolean().catch(false),
  /** The member whom it is linked to withdrew consent, so only they can give it again. */
  withdrew: z.boolean().catch(false),
  uid: idSchema.nullable().catch(null),
  /** The parish that `parish` named when it was saved, which may since have been renamed. */
  parishId: z.string().nullable().catch(null),
  updatedAt: z.number().catch(0),
});

export type Cleric = z.output<typeof clericSchema>;

export const consentSchema = z.strictObject({ consent: z.boolean() });
