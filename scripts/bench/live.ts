import type { Browser, Page } from 'playwright/test';
import { logIn } from './browser';
import type { BenchSite } from './site';
import { type Table, verdict } from './table';

const PATH = '/api/posts/live';

/** Milliseconds from the start of an act until the page has the text, or until it has lost it. */
async function delayOf(
  act: () => Promise<unknown>,
  page: Page,
  [text, wanted]: [RegExp, boolean],
): Promise<number> {
  const start = performance.now();
  await Promise.all([
    page.waitForFunction(
      ([text, wanted]) => text.test(document.body.innerText) === wanted,
      [text, wanted] as const,
    ),
    act(),
  ]);
  return performance.now() - start;
}

async function feedDelays(
  browser: Browser,
  site: BenchSite,
): Promise<[string, number][]> {
  const page = await browser.newPage();
  await page.goto(`${site.url}/blogs`, { waitUntil: 'networkidle' });
  // The feed listens once its reader stays or acts.
  await Promise.all([page.waitForEvent('websocket'), page.mouse.move(9, 9)]);
  let basedOn: number | null = null;
  const save = (title: string) => async (): Promise<void> => {
    const post = { title, content: 'Sample.', basedOn, editor: 'bench' };
    const answer = await site.ask('PUT', PATH, JSON.stringify(post));
    basedOn = (await answer.json()).updatedAt;
  };
  const remove = (): Promise<unknown> => site.ask('DELETE', PATH, '');
  const delays: [string, number][] = [
    ['new', await delayOf(save('Live sample'), page, [/Live sample/, true])],
    [
      'changed',
      await delayOf(save('Live change'), page, [/Live change/, true]),
    ],
    ['deleted', await delayOf(remove, page, [/Live change/, false])],
  ];
  await page.close();
  return delays;
}

async function offlineDelay(browser: Browser, url: string): Promise<number> {
  const [watcher, leaver] = [await browser.newPage(), await browser.newPage()];
  await logIn(watcher, url);
  const online = /Sample Leaver\s+Online/;
  await delayOf(() => logIn(leaver, url, 'Sample Leaver'), watcher, [
    online,
    true,
  ]);
  const delay = await delayOf(() => leaver.close(), watcher, [online, false]);
  await watcher.close();
  return delay;
}

export async function liveTable(
  browser: Browser,
  site: BenchSite,
): Promise<Table> {
  const row = (
    what: string,
    ms: number,
    target: number,
  ): Table['rows'][number] => [
    what,
    Math.round(ms),
    `${target}: ${verdict(ms <= target)}`,
  ];
  const feed = await feedDelays(browser, site);
  return {
    title: 'How soon an open page shows a change: one run',
    rows: [
      ['Change', 'ms', 'Target'],
      ...feed.map(([kind, ms]) => row(`A ${kind} post in the feed`, ms, 2000)),
      row(
        'A closed browser in the directory',
        await offlineDelay(browser, site.url),
        5000,
      ),
    ],
  };
}
