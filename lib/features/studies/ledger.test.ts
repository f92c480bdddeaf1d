import fc from 'fast-check';
import { ledgerOf } from './ledger';

const mark = (tuition) => ({ type: 'tuition', tuition });
const admission = (tuition) => [
  { type: 'applied', terms: { tuition } },
  { type: 'admitted' },
];

/** Acts and the ledger's own entries, in the order in which they were made. */
function replay(events) {
  const [history, ledger] = [[], []];
  for (const [at, event] of events.entries())
    if ('cents' in event || 'of' in event)
      ledger.push({ id: `entry-${at}`, at, after: history.length, ...event });
    else history.push({ at, ...event });
  return ledgerOf({ first: { tuition: null }, history, ledger });
}

const pay = (cents) => ({ type: 'payment', cents });

test.each([
  [[], 'due', [30_000]],
  [[mark('paid'), mark('paid')], 'paid', [30_000, -30_000]],
  [[mark('waived')], 'waived', [30_000, -30_000]],
  [[mark('paid'), mark('due')], 'due', [30_000, -30_000, 30_000]],
  [[pay(100), mark('waived')], 'waived', [30_000, -100, -29_900]],
  [[pay(30_000), mark('paid')], 'paid', [30_000, -30_000]],
  [[pay(100), ...admission(450)], 'due', [30_000, -100, -30_000, 45_000]],
  [[pay(30_000), ...admission(450)], 'paid', [30_000, -30_000]],
  [[pay(100), ...admission(null)], null, [30_000, -100, -30_000]],
])('after an admission, %j is %s', (events, tuition, changes) => {
  const ledger = replay([...admission(300), ...events]);
  expect(ledger.tuition).toBe(tuition);
  expect(ledger.lines.map(({ change }) => change)).toEqual(changes);
});

test.each([
  [250, 0],
  [100, -5_000],
  [null, -5_000],
])(
  'after a waiver of $200 and a payment of $50, a return at %j credits only what was paid',
  (fee, balance) => {
    const waiver = { type: 'waiver', cents: 20_000 };
    const events = [...admission(300), waiver, pay(5_000), ...admission(fee)];
    expect(replay(events).balance).toBe(balance);
  },
);

test('a fee in dollars and cents loses none', () =>
  expect(replay(admission(19.99)).balance).toBe(1999));

test('whatever happens, the lines add up to the balance, and none is changed or dropped', () => {
  const event = fc.oneof(
    fc.constantFrom('due', 'paid', 'waived').map((each) => [mark(each)]),
    fc.constantFrom(300, 19.99, null).map(admission),
    fc
      .record({
        type: fc.constantFrom('payment', 'waiver', 'refund'),
        cents: fc.integer({ min: 1, max: 40_000 }),
      })
      .map((each) => [each]),
    fc
      .tuple(fc.constantFrom('entry', 'mark'), fc.nat(8))
      .map((of) => [{ type: 'reversal', of: of.join('-') }]),
  );
  const written = ({ lines }) => lines.map(({ reversed, ...line }) => line);
  fc.assert(
    fc.property(fc.array(event, { minLength: 1 }), (steps) => {
      const events = [...admission(300), ...steps.flat()];
      const [before, now] = [replay(events.slice(0, -1)), replay(events)];
      expect(now.lines.reduce((sum, { change }) => sum + change, 0)).toBe(
        now.balance,
      );
      expect(written(now).slice(0, before.lines.length)).toEqual(
        written(before),
      );
    }),
    { seed: 325, numRuns: 300 },
  );
});
