import { HOUR_MS } from '@/lib/shared/time/lengths';
import { lastLetterDay } from './letter-day';

test.each([
  ['America/Chicago', '2027-03-05T14:59Z', '2027-02-26'],
  ['America/Chicago', '2027-03-05T15:00Z', '2027-03-05'],
  ['America/Chicago', '2027-03-12T05:00Z', '2027-03-05'],
  ['America/Chicago', '2027-03-19T14:00Z', '2027-03-19'],
  ['Pacific/Auckland', '2027-03-04T20:00Z', '2027-03-05'],
  ['Asia/Kolkata', '2027-01-01T03:29Z', '2026-12-25'],
])('in %s at %s the last letter is that of %s', (zone, now, day) => {
  expect(lastLetterDay(Date.parse(now), zone).day).toBe(day);
});

test('one letter’s news begins where the last one’s ended, across a change of the clocks', () => {
  const [before, after] = ['2027-03-13', '2027-03-20'].map(
    (now) => lastLetterDay(Date.parse(now), 'America/Chicago').span,
  );
  expect(after[0]).toBe(before[1]);
  expect(after[1] - after[0]).toBe(167 * HOUR_MS);
});
