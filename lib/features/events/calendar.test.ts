import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { validate } from '@/lib/shared/validate';
import { eventsIn, expand } from '@/testing/calendar';
import { calendarOf } from './calendar';
import { REPEATS } from './event';
import { nextOccurrences } from './schedule';
import { eventSaveSchema, eventSchema } from './schema';
import { scheduleWarnings } from './warnings';

const LITURGY = {
  id: 'liturgy',
  title: 'Sample Liturgy',
  date: '2027-03-07',
  startTime: '10:00',
  endTime: '11:30',
  zone: 'America/Chicago',
  repeat: 'weekly',
  online: true,
};

const eventWith = (fields = {}) => eventSchema.parse({ ...LITURGY, ...fields });
const readBack = (event) =>
  eventsIn(calendarOf([event], 'Sample', 'Sample'))[0];

test('10:00 in Chicago stays 10:00 when the clocks change, on the page and in the feed', () => {
  const [, second] = nextOccurrences(eventWith(), 0, 2);
  expect(second.start).toBe('2027-03-14T10:00:00-05:00');
  expect(second.label).toMatch(
    /^Sunday, March 14, 2027.*10:00.*11:30\sAM CDT$/,
  );
  expect(expand(readBack(eventWith()), 2).map(([start]) => start)).toEqual([
    '2027-03-07T16:00:00.000Z',
    '2027-03-14T15:00:00.000Z',
  ]);
});

test('awkward text is read back as it was written, from lines of at most 75 bytes', () => {
  const title = 'Vespers, Gnosis; a\\b';
  const description = `First line\n\nEND:VEVENT\n${'Ⲑⲱⲙⲁⲥ'.repeat(20)} ${'😀'.repeat(30)} \\n`;
  const event = eventWith({
    title,
    description,
    online: false,
    venue: 'A; b',
    address: '1 Sample St,\nSample',
  });
  expect(readBack(event)).toMatchObject({
    summary: title,
    description,
    location: 'A; b, 1 Sample St,\nSample',
  });
  const lines = calendarOf([event], 'Sample').split('\r\n');
  expect(
    lines.filter(
      (line) =>
        Buffer.byteLength(line) > 75 ||
        line.includes('\n') ||
        !line.isWellFormed(),
    ),
  ).toEqual([]);
});

test('the calendar’s own properties come before its components, and it describes each zone that it names', () => {
  const zones = ['UTC', 'Europe/Athens', 'America/Chicago'];
  const feed = calendarOf(
    zones.map((zone) => eventWith({ zone, cancelledDates: ['2027-03-14'] })),
    'Sample',
  );
  expect(feed).not.toMatch(/^END:.*\r\n(?!BEGIN:|END:|$)/m);
  const named = (pattern) =>
    new Set([...feed.matchAll(pattern)].map(([, zone]) => zone));
  expect(named(/;TZID=([^:]+)/g)).toEqual(new Set(zones.slice(1)));
  expect(named(/^TZID:(.+)/gm)).toEqual(new Set(zones.slice(1)));
});

test('an event is listed until it ends, even past midnight', () => {
  const vigil = eventWith({ startTime: '23:00', endTime: '01:00' });
  const nextAt = (time) => nextOccurrences(vigil, Date.parse(time), 1)[0].date;
  expect(nextAt('2027-03-08T00:59-06:00')).toBe('2027-03-07');
  expect(nextAt('2027-03-08T01:00-06:00')).toBe('2027-03-14');
});

test('a retreat runs from Friday evening to Sunday noon, across a change of the clocks', () => {
  const retreat = eventWith({
    repeat: 'once',
    date: '2027-03-12',
    endDate: '2027-03-14',
    startTime: '18:00',
    endTime: '12:00',
  });
  const at = (time) => nextOccurrences(retreat, Date.parse(time), 1);
  expect(at('2027-03-14T11:59-05:00')[0].label).toMatch(
    /^Friday, March 12, 2027.*6:00\sPM CST.*Sunday, March 14, 2027.*12:00\sPM CDT$/,
  );
  expect(at('2027-03-14T12:00-05:00')).toEqual([]);
  const { startDate, endDate } = readBack(retreat);
  expect([startDate, endDate].map((time) => time.toJSDate().toJSON())).toEqual([
    '2027-03-13T00:00:00.000Z',
    '2027-03-14T17:00:00.000Z',
  ]);
});

test.each(['Pacific/Auckland', 'America/Chicago'])(
  'a feast with no hour is whole days, on the page and in the feed: %s',
  (zone) => {
    const feast = eventWith({
      zone,
      allDay: true,
      startTime: '',
      endTime: '',
      until: '2027-03-21',
      cancelledDates: ['2027-03-14'],
    });
    const midnight =
      Temporal.PlainDate.from('2027-03-08').toZonedDateTime(
        zone,
      ).epochMilliseconds;
    expect(nextOccurrences(feast, midnight - 1, 1)).toMatchObject([
      {
        label: 'Sunday, March 7, 2027',
        start: '2027-03-07',
        end: '2027-03-07',
      },
    ]);
    expect(nextOccurrences(feast, midnight, 1)[0].date).toBe('2027-03-14');

    const days = readBack(feast).iterator();
    expect([1, 2, 3].map(() => days.next()?.toString())).toEqual([
      '2027-03-07',
      '2027-03-21',
      undefined,
    ]);
    expect(String(readBack(feast).endDate)).toBe('2027-03-08');
    expect(String(readBack({ ...feast, endDate: '2027-03-09' }).endDate)).toBe(
      '2027-03-10',
    );
  },
);

test('an event with an address keeps its public link', () => {
  const event = eventWith({
    online: false,
    address: '1 Sample Street',
    description: 'Vespers.',
    joinUrl: 'https://example.org/join',
  });
  expect(readBack(event)).toMatchObject({
    location: '1 Sample Street',
    description: 'Vespers.\n\nJoining link: https://example.org/join',
  });
});

test('a night’s length and cancellations that would not carry over are warned of', () => {
  const night = { startTime: '19:00', endTime: '08:30' };
  const calledOff = [{ date: '2027-03-14' }];
  const warned = (fields) =>
    scheduleWarnings(eventWith(fields), calledOff).join();
  expect(warned(night)).toMatch(/7:00\sPM.*overnight.*8:30\sAM the next day/);
  expect(warned({ ...night, endDate: '2027-03-08' })).toBe('');
  expect(warned({ date: '2027-02-28' })).toBe('');
  for (const change of [{ date: '2027-03-06' }, { repeat: 'once' }])
    expect(warned(change)).toContain('You had cancelled March 14, 2027.');
});

test.each([
  [{ date: '2027-02-30' }, 'Choose the date.'],
  [{ zone: 'Pleroma/Central' }, 'Choose a time zone'],
  [{ endTime: '10:00' }, 'cannot end when it starts'],
  [{ until: '2027-03-06' }, 'before the first'],
  [{ repeat: 'monthly-last' }, 'not the last such day'],
  [{ startTime: '' }, 'Choose when it starts.'],
  [{ endDate: '2027-03-06' }, 'last day is before the first'],
  [{ endDate: '2027-03-07', endTime: '09:00' }, 'end before it starts'],
  [{ endDate: '2027-03-07', endTime: '10:00' }, 'end when it starts'],
  [{ endDate: '2027-03-14' }, '7 days at most'],
  [{ endDate: '2029-03-07', repeat: 'once' }, 'a year at most'],
  [{ online: false }, 'Give the address'],
  [{ joinUrl: 'javascript:alert(1)' }, 'not a web address'],
  [{ date: '2027-03-14', startTime: '02:30' }, 'clocks go forward'],
])('%j is refused', (fields, words) => {
  expect(() => validate(eventSaveSchema, { ...LITURGY, ...fields })).toThrow(
    words,
  );
});

const ZONES = [
  'America/Chicago',
  'Europe/London',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
  'Pacific/Auckland',
  'UTC',
];
const DATES = 14;

// Calendars differ over the small hours, in which clocks change.
const clock = fc
  .tuple(fc.integer({ min: 4, max: 23 }), fc.constantFrom('00', '45'))
  .map(([hour, minute]) => `${String(hour).padStart(2, '0')}:${minute}`);
const schedules = fc.record({
  month: fc.integer({ min: 0, max: 35 }),
  day: fc.oneof(
    fc.integer({ min: 1, max: 31 }),
    fc.integer({ min: 28, max: 31 }),
  ),
  times: fc.uniqueArray(clock, { minLength: 2, maxLength: 2 }),
  zone: fc.constantFrom(...ZONES),
  lasts: fc.option(fc.integer({ min: 0, max: 400 }), { freq: 2 }),
  skipped: fc.uniqueArray(fc.integer({ min: 0, max: DATES - 1 }), {
    maxLength: 3,
  }),
  seenFrom: fc.integer({ min: 0, max: DATES - 1 }),
});

test.each(REPEATS)(
  'the page’s dates are those that a calendar works out: %s',
  (repeat) => {
    const agree = ({ month, day, times, zone, lasts, skipped, seenFrom }) => {
      const first = Temporal.PlainDate.from('2027-01-01')
        .add({ months: month })
        .with({ day });
      const [startTime, endTime] = times.toSorted();
      const until = lasts === null ? '' : String(first.add({ days: lasts }));
      const fields = {
        date: String(first),
        startTime,
        endTime,
        zone,
        repeat,
        until,
      };
      fc.pre(eventSaveSchema.safeParse({ ...LITURGY, ...fields }).success);

      const all = nextOccurrences(eventWith(fields), 0, DATES);
      const cancelledDates =
        repeat === 'once'
          ? []
          : skipped.flatMap((index) => all[index]?.date ?? []);
      const event = eventWith({ ...fields, cancelledDates });
      const onPage = (now, count) =>
        nextOccurrences(event, now, count)
          .filter(({ cancelled }) => !cancelled)
          .map(({ start, end }) =>
            [start, end].map((time) => new Date(time).toISOString()),
          );

      const inCalendar = expand(readBack(event), DATES);
      expect(onPage(0, DATES + cancelledDates.length)).toEqual(inCalendar);
      const later = inCalendar.slice(seenFrom);
      if (later.length > 0)
        expect(
          onPage(Date.parse(later[0][0]), DATES + 3).slice(0, later.length),
        ).toEqual(later);
    };
    fc.assert(fc.property(schedules, agree), {
      seed: 325,
      numRuns: 25,
      endOnFailure: true,
    });
  },
);
