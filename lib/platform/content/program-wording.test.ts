import { describeTuition, formatPages, formatTuition } from './program-wording';

const tuitionFor = (...fees) =>
  describeTuition(
    'Study is free',
    fees.map((tuition, index) => ({ name: 'ABC'[index], tuition })),
  );

test.each([
  [[null, null], 'Study is free.'],
  [[null, 300], 'Study is free, with tuition of $300.00 (US) for B.'],
  [
    [300, null, 300],
    'Study is free, with tuition of $300.00 (US) each for two courses: A and C.',
  ],
  [
    [300, 1250.5],
    'Study is free, with tuition for two courses: $300.00 (US) for A and $1,250.50 (US) for B.',
  ],
])('the tuition statement follows the fees %j', (fees, statement) => {
  expect(tuitionFor(...fees)).toBe(statement);
});

test('no tuition reads as free', () => {
  expect(formatTuition(null)).toBe('Free');
});

test.each([
  [6, 9, '6–9 pages'],
  [5, 5, '5 pages'],
  [1, 1, '1 page'],
])('a length of %i to %i reads as %s', (min, max, words) => {
  expect(formatPages({ min, max })).toBe(words);
});
