import type { Browser, Page, Request } from 'playwright/test';
import { logIn } from './browser';
import type { BenchSite } from './site';
import { median, type Table, verdict } from './table';

const WARM_UPS = 3;
const RUNS = 11;
const TARGET = 1.2;

interface Cost {
  ms: number;
  kB: number;
  records: number;
}

type Costs = Map<string, Cost>;

/** Opens a screen with the page cache emptied, so that the server has to read. */
async function open(
  page: Page,
  site: BenchSite,
  path: string,
  ready: string,
): Promise<Cost> {
  await page.goto('about:blank');
  await site.ask('PATCH', '/api/profile', '{}');
  for (const tap of site.taps) tap.take();
  const requests: Request[] = [];
  const note = (request: Request): unknown =>
    ['document', 'fetch'].includes(request.resourceType()) &&
    requests.push(request);
  page.on('requestfinished', note);

  await page.goto(site.url + path, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    ready,
  );
  const ms = Number(await shown.jsonValue());
  await page.waitForLoadState('networkidle');
  page.off('requestfinished', note);

  const sent = await Promise.all(
    requests.map(async (request) =>
      Math.max(0, (await request.sizes()).responseBodySize),
    ),
  );
  const read = site.taps.map((tap) => tap.take());
  const sum = (values: number[]): number =>
    values.reduce((total, value) => total + value, 0);
  return {
    ms,
    kB: sum([...sent, ...read.map(({ bytes }) => bytes)]) / 1000,
    records: sum(read.map(({ records }) => records)),
  };
}

export async function measureScreens(
  browser: Browser,
  site: BenchSite,
  profile: string,
): Promise<Costs> {
  const [visitor, member] = [await browser.newPage(), await browser.newPage()];
  await logIn(member, site.url);
  await member.goto('about:blank');
  const screens = [
    ['Feed', visitor, '/blogs', 'article'],
    ['Profile', visitor, profile, 'article'],
    ['Directory', member, '/profileList', '[aria-label=Members] li'],
    [
      'Rooms',
      member,
      '/rooms',
      '[aria-label=Rooms] li:nth-child(21) .bg-accent',
    ],
    ['Chat', member, '/meta', '[data-message]'],
  ] as const;

  const costs: Costs = new Map();
  for (const [name, page, path, ready] of screens) {
    const runs: Cost[] = [];
    for (let run = 0; run < WARM_UPS + RUNS; run++)
      runs.push(await open(page, site, path, ready));
    const middle = (field: keyof Cost): number =>
      median(runs.slice(WARM_UPS).map((cost) => cost[field]));
    costs.set(name, {
      ms: middle('ms'),
      kB: middle('kB'),
      records: middle('records'),
    });
    await page.goto('about:blank');
  }
  await Promise.all([visitor.close(), member.close()]);
  return costs;
}

export function scaleTable(usual: Costs, large: Costs): Table {
  const rows = [...usual].map(([name, before]) => {
    const pairs = (['ms', 'kB', 'records'] as const).map(
      (field) => [before[field], large.get(name)?.[field] ?? NaN] as const,
    );
    return [
      name,
      ...pairs.map(
        ([from, to]) =>
          `${Math.round(from)} → ${Math.round(to)} (${(to / from).toFixed(2)})`,
      ),
      `${TARGET}: ${verdict(pairs.every(([from, to]) => to / from <= TARGET))}`,
    ];
  });
  return {
    title: `Opening a screen, uncached, at the usual size → ten times it: median of ${RUNS}`,
    rows: [
      ['Screen', 'ms', 'kB read and sent', 'Records read', 'Target'],
      ...rows,
    ],
  };
}
