import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { forAll } from '@/testing/properties';
import { formatDay, isDayAlone } from './format';

const READER = `
  const { formatDay, formatLocal, isSameLocalDay } = require('./lib/shared/time/format.ts');
  const moment = '2027-03-01T02:00:00Z';
  console.log(JSON.stringify({
    dayAlone: formatLocal('2027-03-01', 'dateTime'),
    day: formatLocal(moment, 'day'),
    time: formatLocal(Date.parse(moment), 'time').replace(/\\s/, ' '),
    inUtc: formatDay(moment),
    sameDayAsNoonUtc: isSameLocalDay(Date.parse(moment), Date.UTC(2027, 2, 1, 12)),
  }));
`;

// A process takes its zone and language when it starts.
const seenIn = (TZ, LC_ALL) =>
  JSON.parse(
    execFileSync(process.execPath, ['--require', 'tsx/cjs', '--eval', READER], {
      env: { ...process.env, TZ, LC_ALL },
      encoding: 'utf8',
    }),
  );

test('in Los Angeles a moment moves to the day before, and a day alone does not', () => {
  expect(seenIn('America/Los_Angeles', 'en_US.UTF-8')).toEqual({
    dayAlone: 'March 1, 2027',
    day: 'Sunday, February 28, 2027',
    time: '6:00 PM',
    inUtc: 'March 1, 2027',
    sameDayAsNoonUtc: false,
  });
});

test('a reader in Berlin gets their own language and clock', () => {
  expect(seenIn('Europe/Berlin', 'de_DE.UTF-8')).toEqual({
    dayAlone: '1. März 2027',
    day: 'Montag, 1. März 2027',
    time: expect.stringMatching(/^0?3:00$/),
    inUtc: 'March 1, 2027',
    sameDayAsNoonUtc: true,
  });
});

test('a moment falls on the same UTC day in each of its forms', () => {
  forAll(fc.integer({ min: 0, max: Date.UTC(2100, 0) }), (time) => {
    const iso = new Date(time).toISOString();
    const forms = [time, iso, iso.slice(0, 10)];
    expect(forms.map(isDayAlone)).toEqual([false, false, true]);
    for (const form of forms)
      expect(Date.parse(`${formatDay(form)} UTC`)).toBe(Date.parse(forms[2]));
  });
});

test('a moment is dated in the zone that is asked for, and a day alone stays that day', () => {
  expect(formatDay('2027-03-01T02:00:00Z', 'America/Chicago')).toBe(
    'February 28, 2027',
  );
  expect(formatDay('2027-03-01', 'America/Chicago')).toBe('March 1, 2027');
});
