import { samplePost } from '@/scripts/bench/sample-prose';
import { absentMember } from './accounts';
import { expect } from './fixtures';
import { test } from './own-site';
import { publish } from './posts';

/** All that crosses the line, with headers, in kB of 1,000 bytes. */
const BUDGETS = { '/seminary/foundations': 220, '/blogs': 215 };

test('a first visit keeps to its budget, and the feed’s listener waits for the visitor to stay', async ({
  site,
  page,
}) => {
  const author = await absentMember({ site });
  for (let number = 0; number < 3; number++)
    await publish(author, { content: samplePost(number), markdown: true });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true });
  let kB = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    kB += encodedDataLength / 1000;
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());

  for (const [path, budget] of Object.entries(BUDGETS)) {
    kB = 0;
    await page.goto(site.url + path, { waitUntil: 'networkidle' });
    console.log(`${path}, in all: ${kB.toFixed(1)} of ${budget} kB`);
    expect.soft(kB, `kB at ${path}`).toBeLessThanOrEqual(budget);
  }

  const listening = page.waitForEvent('websocket');
  await page.clock.resume();
  await listening;
});
