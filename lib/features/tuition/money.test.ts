import fc from 'fast-check';
import { centsIn, formatMoney, typedDollars } from './money';

const SEEDED = { seed: 325, numRuns: 300 };

test.each([
  ['150', 15_000],
  [' $1,250.5 ', 125_050],
  ['19.99', 1999],
  ['.07', 7],
  ['300.', 30_000],
  ...['', '.', '$', '12,50', '1.005', '-5', '1e3', '0,300', 'ten'].map(
    (typed) => [typed, null],
  ),
])('%j is %j cents', (typed, cents) => expect(centsIn(typed)).toBe(cents));

test('any amount reads back to the cent, as it is shown and as it is typed', () =>
  fc.assert(
    fc.property(fc.nat(1e9), (cents) => {
      expect(centsIn(formatMoney(cents))).toBe(cents);
      expect(centsIn(typedDollars(cents))).toBe(cents);
    }),
    SEEDED,
  ));

test('any text gives whole cents or nothing', () =>
  fc.assert(
    fc.property(fc.stringMatching(/^[\d$,. e-]{0,18}$/), (typed) => {
      expect(Number.isSafeInteger(centsIn(typed) ?? 0)).toBe(true);
    }),
    SEEDED,
  ));

test('another currency is shown in its own units', () =>
  expect(['eur', 'jpy', 'kwd'].map((code) => formatMoney(5000, code))).toEqual([
    '50.00 EUR',
    '5,000 JPY',
    '5.000 KWD',
  ]));
