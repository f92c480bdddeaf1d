import { nextNight, stillWanted } from './schedule';

const DAY = 86_400_000;

test.each([
  ['2027-01-10T08:59:00Z', 'America/Chicago', '2027-01-10T09:00:00Z'],
  ['2027-01-10T09:00:00Z', 'America/Chicago', '2027-01-11T09:00:00Z'],
  // The clocks go forward, and in Athens they skip that very hour.
  ['2027-03-13T09:00:00Z', 'America/Chicago', '2027-03-14T08:00:00Z'],
  ['2027-03-27T01:00:00Z', 'Europe/Athens', '2027-03-28T01:00:00Z'],
  ['2027-01-10T12:00:00Z', 'Asia/Kolkata', '2027-01-10T21:30:00Z'],
])('after %s, the night in %s is at %s', (now, zone, night) => {
  expect(nextNight(Date.parse(now), zone)).toBe(Date.parse(night));
});

test('thinned each night for a year, a week of nights, some weeks and some months remain, and none past 90 days', () => {
  let kept = [];
  for (let night = 0; night < 365; night++) {
    const now = Date.parse('2027-01-01T09:00Z') + night * DAY;
    kept = stillWanted([{ at: now }, ...kept], now);
    if (night < 100) continue;
    const ages = kept.map(({ at }) => (now - at) / DAY);
    expect(ages.slice(0, 7)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    for (const week of [1, 2, 3, 4])
      expect(ages.map((age) => Math.floor(age / 7))).toContain(week);
    expect(ages.at(-1)).toBeGreaterThanOrEqual(58);
    expect(ages.at(-1)).toBeLessThan(90);
    expect(ages.length).toBeLessThanOrEqual(14);
  }
});

test('the last good one stays, however old', () => {
  expect(stillWanted([{ at: DAY }, { at: 0 }], 999 * DAY)).toEqual([
    { at: DAY },
  ]);
});
