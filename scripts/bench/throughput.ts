import { jsonFrom } from './child';
import { median, type Table, verdict } from './table';

const ROUNDS = 3;
const SECONDS = 5;

interface Result {
  '2xx': number;
  non2xx: number;
  errors: number;
  duration: number;
}

export async function requestsASecond(url: string): Promise<number> {
  const result = await jsonFrom<Result>([
    require.resolve('autocannon/autocannon.js'),
    ...[
      '--json',
      '--connections',
      '16',
      '--duration',
      String(SECONDS),
      '--headers',
      'accept-encoding=gzip',
      url,
    ],
  ]);
  if (result.non2xx + result.errors > 0)
    throw new Error(`${url} failed ${result.non2xx + result.errors} requests.`);
  return result['2xx'] / result.duration;
}

/** The pages take turns, so that a slow spell of the machine falls on all alike. The first round only warms up. */
export async function throughputTable(
  addresses: Record<string, string>,
): Promise<Table> {
  const pages = Object.entries(addresses).map(([name, url]) => ({
    name,
    url,
    rates: [] as number[],
  }));
  for (let round = 0; round <= ROUNDS; round++)
    for (const { url, rates } of pages) rates.push(await requestsASecond(url));

  const results = pages.map(({ name, rates }) => ({
    name,
    rate: median(rates.slice(1)),
  }));
  const baseline = results[0]?.rate ?? NaN;
  return {
    title: `Requests a second: 16 connections, gzip, median of ${ROUNDS} runs of ${SECONDS} s`,
    rows: [
      ['Page', 'Requests/s', 'Of the baseline', 'Target'],
      ...results.map(({ name, rate }, index) => {
        const target = name === 'Seminary page' ? 1 / 2 : 1 / 3;
        return [
          name,
          Math.round(rate),
          (rate / baseline).toFixed(2),
          index === 0
            ? ''
            : `${target.toFixed(2)}: ${verdict(rate / baseline >= target)}`,
        ];
      }),
    ],
  };
}
