import { cpus, totalmem } from 'node:os';
import { startBaseline, textAt } from '../bench/baseline';
import { openBrowser } from '../bench/browser';
import { chatTable } from '../bench/chat';
import { lighthouseTable } from '../bench/lighthouse';
import { liveTable } from '../bench/live';
import { mailTable } from '../bench/mail';
import { memoryTable } from '../bench/memory';
import { paintTable } from '../bench/paint';
import { measureScreens, scaleTable } from '../bench/scale';
import { searchTable } from '../bench/search';
import { SEMINARY_PAGE, startBenchSite } from '../bench/site';
import { printTable } from '../bench/table';
import { throughputTable } from '../bench/throughput';
import { startWordPress } from '../bench/wordpress';
import { installChromeIfMissing } from '../chrome';

const PARTS = [
  'throughput',
  'paint',
  // The first release's name for `paint`.
  'bytes',
  'lighthouse',
  'live',
  'chat',
  'scale',
  'memory',
  'mail',
  'search',
  'grid',
];

/** Measures a production build on a local backend of its own. Name parts to run only those. */
export async function run(asked: string[]): Promise<void> {
  const unknown = asked.find((part) => !PARTS.includes(part));
  if (unknown)
    throw new Error(
      `There is no part called ${unknown}. Choose from ${PARTS.join(', ')}.`,
    );
  const wanted = (part: string): boolean =>
    asked.length === 0 || asked.includes(part);

  installChromeIfMissing();
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const site = await startBenchSite(stops);
    // It reads the backend's addresses as it loads.
    const { growSite, halveChat } = await import('../bench/seed');
    const paths = await growSite(1);
    const browser = await openBrowser(stops);
    const text = await textAt(browser, site.url + SEMINARY_PAGE);
    const Baseline = await startBaseline(text, stops);
    const wordPress = await startWordPress(text, stops);
    const peers = wordPress && {
      'WordPress page': wordPress.page,
      'WordPress feed': wordPress.feed,
    };
    const Home = `${site.url}/`;
    const Profile = site.url + paths.profile;
    const ours = {
      'Seminary page': site.url + SEMINARY_PAGE,
      Feed: `${site.url}/blogs`,
      Post: site.url + paths.post,
    };

    const pictured = { 'Post with a picture': site.url + paths.pictured };

    const memory = Math.round(totalmem() / 2 ** 30);
    console.log(
      `\n${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}, Chromium ${browser.version()}, ${site.firestore} Firestore`,
    );
    if (wanted('throughput'))
      printTable(
        await throughputTable({ Baseline, ...peers, ...ours, Profile }),
      );
    if (wanted('paint') || wanted('bytes'))
      printTable(
        await paintTable(browser, {
          Baseline,
          ...peers,
          Home,
          ...ours,
          ...pictured,
        }),
      );
    if (wanted('lighthouse'))
      printTable(
        await lighthouseTable({ Baseline, Home, ...ours, ...pictured }),
      );
    if (wanted('live')) printTable(await liveTable(browser, site));
    const usual =
      wanted('scale') && (await measureScreens(browser, site, paths.profile));
    if (usual) {
      await growSite(10);
      printTable(
        scaleTable(usual, await measureScreens(browser, site, paths.profile)),
      );
    }
    if (wanted('chat')) printTable(await chatTable());
    if (wanted('memory')) printTable(await memoryTable(site));
    if (wanted('mail')) printTable(await mailTable(site));
    if (wanted('grid')) {
      const { gridTable } = await import('../bench/grid');
      printTable(await gridTable(browser, site));
    }
    if (wanted('search')) {
      await growSite(10);
      await halveChat();
      printTable(await searchTable(site));
    }
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
