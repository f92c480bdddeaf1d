import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { webAddress } from '@/lib/shared/text/web-address';
import { isZone } from '@/lib/shared/time/zone';
import { idSchema, lineSchema, textSchema } from '@/lib/shared/validate';
import { type ChurchEvent, fallsOn, nightsOf, REPEATS } from './event';
import { timesOn } from './schedule';

const day = (error: string): z.ZodType<string, string> =>
  z.iso.date(error).regex(/^20\d\d/, error);
const dayOrNone = (error: string): z.ZodDefault<z.ZodType<string, string>> =>
  z.union([z.literal(''), day(error)], error).default('');

const NO_TIME = {
  startTime: 'Choose when it starts.',
  endTime: 'Choose when it ends.',
};
const time = (error: string): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(/^(([01]\d|2[0-3]):[0-5]\d)?$/, error)
    .default('');

const MOST_PLACES = 5_000;
const PLACES = `Places must be a whole number from 1 to ${MOST_PLACES.toLocaleString('en-US')}, or empty.`;
const places = z.int(PLACES).min(1, PLACES).max(MOST_PLACES, PLACES).nullable();

const details = z.object({
  title: lineSchema('Title', LIMITS.title),
  description: textSchema('Description', LIMITS.eventDescription).default(''),
  date: day('Choose the date.'),
  endDate: dayOrNone('Choose the last day, or leave it empty.'),
  allDay: z.boolean().default(false),
  startTime: time(NO_TIME.startTime),
  endTime: time(NO_TIME.endTime),
  zone: z
    .string()
    .refine(isZone, 'Choose a time zone, such as America/Chicago.'),
  repeat: z.enum(REPEATS).default('once'),
  until: dayOrNone('Choose the last date, or leave it empty.'),
  service: z.boolean().default(false),
  parish: textSchema('Parish', LIMITS.title).default(''),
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

/** The most days that one may last. A date of a series ends before the next can begin. */
const LONGEST = { once: 366, weekly: 7, monthly: 28 };

function checkLength(
  event: z.output<typeof details>,
  context: z.RefinementCtx,
): void {
  const fault = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  const { repeat, allDay, startTime, endTime } = event;
  const nights = nightsOf(event);
  const most =
    repeat === 'once' || repeat === 'weekly'
      ? LONGEST[repeat]
      : LONGEST.monthly;
  if (nights < 0) fault('endDate', 'The last day is before the first.');
  if (nights >= most)
    fault(
      'endDate',
      repeat === 'once'
        ? 'An event can last a year at most.'
        : `Each one can last ${most} days at most. To end the series, fill in Until.`,
    );
  if (allDay) return;
  for (const field of ['startTime', 'endTime'] as const)
    if (!event[field]) fault(field, NO_TIME[field]);
  if (nights === 0 && endTime && endTime < startTime)
    fault('endTime', 'It cannot end before it starts.');
}

export const eventSaveSchema = details
  .extend({
    /** A save without it leaves it as it is. */
    places: places.optional(),
    /** Likewise. */
    readings: textSchema('Readings', LIMITS.link).optional(),
    /** The `updatedAt` of the version that was edited. Null for a new event. */
    basedOn: z.number().nullable().default(null),
  })
  .superRefine(checkLength)
  .refine(({ online, address }) => online || address, {
    path: ['address'],
    message: 'Give the address, or mark the event as online.',
  })
  .superRefine(
    (event, context) => {
      const fault = (field: string, message: string): void =>
        context.addIssue({ code: 'custom', path: [field], message });
      const oneDay = !event.endDate || event.endDate === event.date;
      if (!event.allDay && oneDay && event.endTime === event.startTime)
        fault('endTime', 'It cannot end when it starts.');
      // A calendar would move every later date by the same hour.
      if (
        !event.allDay &&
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
      else if (!fallsOn(event, event.date))
        fault('repeat', 'That date is not the last such day of its month.');
    },
    { when: ({ issues }) => issues.length === 0 },
  )
  .overwrite((event) =>
    event.allDay ? { ...event, startTime: '', endTime: '' } : event,
  );

export type EventSave = z.output<typeof eventSaveSchema>;

/** With a date, that date alone. */
export const cancellationSchema = z.strictObject({
  cancelled: z.boolean(),
  date: day('That is not a date.').optional(),
});

export type Cancellation = z.output<typeof cancellationSchema>;

/** `events/{id}`. */
export const eventSchema: z.ZodType<ChurchEvent> = details
  .extend({
    id: idSchema,
    places: places.catch(null),
    readings: z.string().catch(''),
    cancelled: z.boolean().catch(false),
    cancelledDates: z.array(day('')).catch([]),
    updatedAt: z.number().min(0).max(1e14).catch(0),
    sequence: z.int().min(0).catch(0),
  })
  .superRefine(checkLength);
