import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { webAddress } from '@/lib/shared/text/web-address';
import { idSchema, lineSchema, textSchema } from '@/lib/shared/validate';
import { type ChurchEvent, REPEATS } from './event';
import { fallsOn, timesOn } from './schedule';

function isZone(timeZone: string): boolean {
  try {
    return (
      /^[A-Za-z][\w/+-]*$/.test(timeZone) &&
      Boolean(new Intl.DateTimeFormat('en', { timeZone }))
    );
  } catch {
    return false;
  }
}

const day = (error: string): z.ZodType<string, string> =>
  z.iso.date(error).regex(/^20\d\d/, error);
const time = (error: string): z.ZodString =>
  z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, error);

const details = z.object({
  title: lineSchema('Title', LIMITS.title),
  description: textSchema('Description', LIMITS.eventDescription).default(''),
  date: day('Choose the date.'),
  startTime: time('Choose when it starts.'),
  endTime: time('Choose when it ends.'),
  zone: z
    .string()
    .refine(isZone, 'Choose a time zone, such as America/Chicago.'),
  repeat: z.enum(REPEATS).default('once'),
  until: z
    .union(
      [z.literal(''), day('Choose the last date, or leave it empty.')],
      'Choose the last date, or leave it empty.',
    )
    .default(''),
  online: z.boolean().default(false),
  venue: textSchema('Place', LIMITS.title).default(''),
  address: textSchema('Address', LIMITS.link).default(''),
  joinUrl: textSchema('Joining link', LIMITS.link)
    .refine(
      (link) => !link || webAddress(link),
      'The joining link is not a web address.',
    )
    .transform((link) => webAddress(link) ?? '')
    .default(''),
  membersOnly: z.boolean().default(true),
});

export const eventSaveSchema = details
  .extend({
    /** The `updatedAt` of the version that was edited. Null for a new event. */
    basedOn: z.number().nullable().default(null),
  })
  .superRefine(
    (event, context) => {
      const fault = (field: string, message: string): void =>
        context.addIssue({ code: 'custom', path: [field], message });
      if (!event.online && !event.address)
        fault('address', 'Give the address, or mark the event as online.');
      if (event.endTime === event.startTime)
        fault('endTime', 'It cannot end when it starts.');
      // A calendar would move every later date by the same hour.
      if (
        !timesOn(event, event.date)[0]
          .toString()
          .includes(`T${event.startTime}`)
      )
        fault(
          'startTime',
          'The clocks go forward that day, and skip that time.',
        );
      if (event.repeat !== 'once' && event.until && event.until < event.date)
        fault('until', 'The last date is before the first.');
      else if (!fallsOn(event, Temporal.PlainDate.from(event.date)))
        fault('repeat', 'That date is not the last such day of its month.');
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export type EventSave = z.output<typeof eventSaveSchema>;

/** With a date, that date alone. */
export const cancellationSchema = z.strictObject({
  cancelled: z.boolean(),
  date: day('That is not a date.').optional(),
});

export type Cancellation = z.output<typeof cancellationSchema>;

/** `events/{id}`. */
export const eventSchema: z.ZodType<ChurchEvent> = details.extend({
  id: idSchema,
  cancelled: z.boolean().catch(false),
  cancelledDates: z.array(day('')).catch([]),
  updatedAt: z.number().min(0).max(1e14).catch(0),
  sequence: z.int().min(0).catch(0),
});
