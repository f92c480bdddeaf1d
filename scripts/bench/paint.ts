import type { Browser } from 'playwright/test';
import { median, type Table, verdict } from './table';

const RUNS = 5;

/** 1.6 Mbit/s and 150 ms. */
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** Text, since the loader would add helpers of its own to a function. */
const WATCH = `
self.seen = {};
for (const type of ['largest-contentful-paint', 'longtask', 'layout-shift'])
  new PerformanceObserver((list) =>
    (seen[type] ??= []).push(...list.getEntries().map((entry) => entry.toJSON())),
  ).observe({ type, buffered: true });`;

type Seen = Record<
  string,
  { startTime: number; duration: number; value: number }[] | undefined
>;

interface Visit {
  paint: number;
  blocked: number;
  shift: number;
  kB: number;
  pictureKB: number;
}

const sum = (values: number[] = []): number =>
  values.reduce((total, value) => total + value, 0);

/** A first visit from a slow phone, whose owner touches nothing. */
async function visit(browser: Browser, url: string): Promise<Visit> {
  // Otherwise the server would draw an expired page on the cores that are being measured.
  await (await fetch(url)).text();
  const page = await browser.newPage({
    viewport: { width: 412, height: 823 },
    deviceScaleFactor: 1.75,
    isMobile: true,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const pictures = new Set<string>();
  const bytes = { kB: 0, pictureKB: 0 };
  devtools.on('Network.responseReceived', ({ requestId, response }) => {
    if (new URL(response.url).pathname.startsWith('/media/'))
      pictures.add(requestId);
  });
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes[pictures.has(requestId) ? 'pictureKB' : 'kB'] +=
      encodedDataLength / 1000;
  });
  await page.addInitScript(WATCH);
  // The new tab's own start is over before the visit begins.
  await page.waitForTimeout(500);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForTimeout(1000);
  const seen = await page.evaluate<Seen>('seen');
  await page.close();
  return {
    paint: seen['largest-contentful-paint']?.at(-1)?.startTime ?? NaN,
    blocked: sum(seen.longtask?.map(({ duration }) => duration - 50)),
    shift: sum(seen['layout-shift']?.map(({ value }) => value)),
    ...bytes,
  };
}

/** Of ours: the peer's page that it is held to, by what factor, and its most kB. */
const TARGETS: Record<string, [peer: string, times: number, kB?: number]> = {
  Home: ['WordPress feed', 1.1],
  'Seminary page': ['WordPress page', 1.05, 195],
  Feed: ['WordPress feed', 1.1, 215],
  Post: ['WordPress feed', 1.1],
};

/** The pages take turns, so that a slow spell of the machine falls on all alike. */
export async function paintTable(
  browser: Browser,
  addresses: Record<string, string>,
): Promise<Table> {
  const visits: Record<string, Visit[]> = {};
  for (let run = 0; run < RUNS; run++)
    for (const [name, url] of Object.entries(addresses))
      (visits[name] ??= []).push(await visit(browser, url));

  const usual = (name: string, figure: keyof Visit): number =>
    median(visits[name]?.map((each) => each[figure]) ?? []);

  function against(
    name: string,
    figure: keyof Visit,
    peer = '',
    most = 0,
  ): string {
    const value = Math.round(usual(name, figure)).toLocaleString('en-US');
    const times = usual(name, figure) / usual(peer, figure);
    return Number.isNaN(times)
      ? value
      : `${value} (${times.toFixed(2)}: ${verdict(times <= most)})`;
  }

  const rows = Object.entries(visits).map(([name, all]) => {
    const [peer, times, mostKB] = TARGETS[name] ?? [];
    const kB = usual(name, 'kB');
    return [
      name,
      against(name, 'paint', peer, times),
      against(name, 'blocked', peer && 'Baseline', 1.1),
      kB.toFixed(0) + (mostKB ? ` (${mostKB}: ${verdict(kB <= mostKB)})` : ''),
      usual(name, 'pictureKB').toFixed(0),
      Math.max(...all.map(({ shift }) => shift)).toFixed(3),
    ];
  });
  return {
    title: `A first visit on a slow phone, untouched, and so before the feed’s listener: medians and worst shift of ${RUNS}`,
    rows: [
      [
        'Page',
        'Largest paint ms',
        'Blocked ms',
        'kB',
        'Posts’ pictures kB',
        'Shift',
      ],
      ...rows,
    ],
  };
}
