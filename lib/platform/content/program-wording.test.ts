import { describeTuition, formatPages, formatTuition } from './program-wording';

const priced = (fees) =>
  fees.map((tuition, index) => ({
    name: 'ABC'[index],
    kind: index === 2 ? 'orders' : 'course',
    tuition,
  }));

test.each([
  [[null, null], 'Ours are free.'],
  [[null, 300], 'Ours are free, except for B, which costs $300.00 (US).'],
  [
    [300, null, 300],
    'Ours are free, except for A and C, which cost $300.00 (US) each.',
  ],
  [
    [300, null, 50],
    'Ours are free, except for A at $300.00 (US) and C at $50.00 (US).',
  ],
  [[300], 'Ours charge tuition: $300.00 (US) for A.'],
  [[300, 300, null], 'Ours charge tuition: $300.00 (US) each for A and B.'],
  [
    [300, 1250.5],
    'Ours charge tuition: A at $300.00 (US) and B at $1,250.50 (US).',
  ],
])('the statement on cost is true for the fees %j', (fees, statement) => {
  expect(describeTuition({ subject: 'Ours' }, priced(fees))).toBe(statement);
});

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
])('a church’s own opening follows the fees %j', (fees, statement) => {
  expect(
    describeTuition(
      { subject: 'Ours', opening: 'Study is free' },
      priced(fees),
    ),
  ).toBe(statement);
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
