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

  const rateOf = (name: string): number =>
    median(pages.find((page) => page.name === name)?.rates.slice(1) ?? []);
  function against(name: string, peer: string, least: number): string {
    const times = rateOf(name) / rateOf(peer);
    return Number.isNaN(times) || /^(Baseline|WordPress)/.test(name)
      ? ''
      : `${times.toFixed(times < 10 ? 2 : 1)} (${Number(least.toFixed(2))}: ${verdict(times >= least)})`;
  }
  return {
    title: `Requests a second: 16 connections, gzip, median of ${ROUNDS} runs of ${SECONDS} s`,
    rows: [
      ['Page', 'Requests/s', 'Of the baseline', 'Times WordPress'],
      ...pages.map(({ name }) => [
        name,
        Math.round(rateOf(name)),
        against(name, 'Baseline', name === 'Seminary page' ? 1 / 2 : 1 / 3),
        against(
          name,
          name === 'Feed' ? 'WordPress feed' : 'WordPress page',
          20,
        ),
      ]),
    ],
  };
}
