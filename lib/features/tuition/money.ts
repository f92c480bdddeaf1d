/** Stripe counts in a currency's smallest unit, which for these is not a hundredth. */
const DECIMALS: [RegExp, number][] = [
  [/^(bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf)$/, 0],
  [/^(bhd|jod|kwd|omr|tnd)$/, 3],
];

export const CURRENCY = 'usd';

const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: CURRENCY,
});

export function formatMoney(cents: number, currency = CURRENCY): string {
  if (currency === CURRENCY) return dollars.format(cents / 100);
  const [, decimals = 2] = DECIMALS.find(([list]) => list.test(currency)) ?? [];
  const amount = (cents / 10 ** decimals).toLocaleString('en-US', {
    minimumFractionDigits: decimals,
  });
  return `${amount} ${currency.toUpperCase()}`;
}

/** As a person would type it. */
export const typedDollars = (cents: number): string => (cents / 100).toFixed(2);

/** Null unless it can be read in only one way: "12,50" may be twelve dollars or twelve hundred. */
export function centsIn(typed: string): number | null {
  const [, whole, fraction = ''] =
    /^\$? ?(\d{0,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{0,2}))?$/.exec(
      typed.trim(),
    ) ?? [];
  if (!whole && !fraction) return null;
  return Number(`${whole?.replaceAll(',', '')}${fraction.padEnd(2, '0')}`);
}
