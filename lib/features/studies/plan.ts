import * as z from 'zod';
import { isZone } from '@/lib/shared/time/zone';
import { idSchema } from '@/lib/shared/validate';

const moment = z.number().min(0).max(1e14).catch(0);
const days = z.array(z.object({ item: z.string(), day: z.iso.date() }));

/** Asking `Intl` costs more than reading the rest of a record. */
const zones = new Set<string>();
const isKnownZone = (zone: string): boolean =>
  zones.has(zone) || (isZone(zone) && Boolean(zones.add(zone)));

/** `studyPlans/{program}_{uid}`: what goes with an enrolment and has no bearing on its stage. */
export const planSchema = z.object({
  id: z.string(),
  student: idSchema,
  program: z.string(),
  /** The lessons that the student has marked as done. */
  done: z.array(z.string()).catch([]),
  /** When they last marked a lesson, or wrote to the faculty. */
  activeAt: moment,
  /** Their browser's, or empty until it has said. */
  zone: z.string().refine(isKnownZone).catch(''),
  classId: idSchema.catch(''),
  joinedAt: moment,
  extensions: days.catch([]),
  /** The dates of which they have been reminded. */
  reminded: days.catch([]),
  /** Empty until one is chosen. */
  mentor: idSchema.catch(''),
  /** Since when a message has waited for an answer, or 0. */
  askedAt: moment,
});

export type Plan = z.output<typeof planSchema>;
