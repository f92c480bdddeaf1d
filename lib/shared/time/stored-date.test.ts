import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { SORT_KEY_PATTERN, sortKeyOf, timeOfSortKey } from './sort-key';
import { readStoredDate } from './stored-date';

const times = fc.integer({ min: 0, max: Date.UTC(2200, 0, 1) });

test.each([
  '2027-03-01',
  '3/1/2027',
  '1.3.2027',
  '2027/3/1',
  '2027-03-01T23:30:00',
  '3/1/2027, 11:30:00 PM',
  '1st March 2027',
  '10:30, March 1, 2027',
])('%s names no zone, so it stays on its day', (stored) => {
  expect(readStoredDate(stored)).toBe('2027-03-01');
});

test.each([
  ['31/1/2027', '2027-01-31'],
  ['2027-03-01T02:00:00Z', '2027-03-01T02:00:00.000Z'],
  ['2027-03-01T02:00-08:00', '2027-03-01T10:00:00.000Z'],
  ['1803866400000', '2027-03-01T02:00:00.000Z'],
])('%s is %s', (stored, read) => {
  expect(readStoredDate(stored)).toBe(read);
});

test.each(['', 'soon', '2/30/2027', 'March 2027', -1, NaN, 1e20, null, {}])(
  '%p is no date',
  (stored) => expect(readStoredDate(stored)).toBeNull(),
);

test('every way that JavaScript writes a date is read back', () => {
  forAll(times, (time) => {
    const date = new Date(time - (time % 1000));
    const iso = date.toISOString();
    for (const written of [+date, iso, date.toUTCString(), date.toString()])
      expect(readStoredDate(written)).toBe(iso);
    const written = date.toLocaleString('en-US', { timeZone: 'UTC' });
    expect(readStoredDate(written)).toBe(iso.slice(0, 10));
  });
});

test('whatever is read can be sorted, and reads the same again', () => {
  const datelike = fc.stringMatching(
    /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}( 9:00Z)?$/,
  );
  forAll(fc.oneof(anyText, datelike, fc.double()), (stored) => {
    const read = readStoredDate(stored);
    if (read === null) return;
    expect(readStoredDate(read)).toBe(read);
    expect(sortKeyOf(Date.parse(read), 'id')).toMatch(SORT_KEY_PATTERN);
  });
});

test('sort keys order as their times do, and give them back', () => {
  forAll(fc.tuple(times, times), ([a, b]) => {
    expect(sortKeyOf(a, 'a') < sortKeyOf(b, 'b')).toBe(a <= b);
    expect(timeOfSortKey(sortKeyOf(a, 'a'))).toBe(a);
  });
});
