import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright/test';
import { SHIPPED } from '@/lib/platform/content/content';
import { absentMember } from './accounts';
import { database } from './backend';
import { row, say, test as chatTest } from './chat-screen';
import { expect, menuButton, test } from './fixtures';
import { publish } from './posts';

const { pages } = SHIPPED;

/** The gzipped JavaScript that a route may load up front, in kB of 1,000 bytes. */
const BUDGETS = {
  visitor: {
    ...Object.fromEntries(pages.map(({ path }) => [path, 150])),
    '/blogs': 160,
    '/posts/a-post-to-weigh': 160,
    '/contact': 155,
    '/library': 150,
    '/library/a-text-to-weigh/2': 150,
  },
  chat: 280,
};

const HEADLESS_UI = 'headlessui';

/** Collects the source of every script that the page asks for from now on. */
function watchScripts(page: Page) {
  const addresses = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') addresses.add(request.url());
  });
  return {
    forget: () => addresses.clear(),
    sources: () =>
      Promise.all(
        [...addresses].map(async (url) => (await page.request.get(url)).body()),
      ),
  };
}

const kB = (sources: Buffer[]) =>
  sources.reduce((sum, source) => sum + gzipSync(source).length, 0) / 1000;

function check(path: string, size: number, budget: number) {
  console.log(`${path}: ${size.toFixed(1)} of ${budget} kB`);
  expect.soft(size, `kB of JavaScript at ${path}`).toBeLessThanOrEqual(budget);
}

test('visitors’ pages keep to their budgets, counting all that they load untouched', async ({
  page,
}) => {
  const author = await absentMember();
  await database().ref(`members/${author.uid}/role`).set('admin');
  await author.callApi('PUT', '/api/admin/library/a-text-to-weigh', {
    title: 'Weight',
    text: '1. One.\n2. Two.',
  });
  await database().ref(`members/${author.uid}/role`).set('member');
  await publish(author, {
    title: 'A post to weigh',
    content: '# With *formatting*\n\nWeight 2',
    markdown: true,
  });
  const scripts = watchScripts(page);
  for (const [path, budget] of Object.entries(BUDGETS.visitor)) {
    scripts.forget();
    const response = await page.goto(path, { waitUntil: 'networkidle' });
    expect(response.status()).toBe(200);
    // The feed's listener comes later, as first-visit.spec.ts proves.
    const upFront = (await scripts.sources()).filter(
      (source) => path !== '/blogs' || !source.includes('@firebase/'),
    );
    check(path, kB(upFront), budget);
  }
});

// A mention or a citation on the screen brings its own code.
chatTest(
  'the chat keeps to its budget, counting all that it loads untouched',
  async ({ joinChat }) => {
    const { page } = await joinChat();
    await say(page, 'Peace be with you at 9');
    const scripts = watchScripts(page);
    await page.reload();
    await expect(row(page, 'Peace be with you at 9')).toBeVisible();
    await expect(menuButton(page)).toBeVisible();
    await page.waitForLoadState('networkidle');
    check('/meta', kB(await scripts.sources()), BUDGETS.chat);
  },
);

test('a visitor loads no Firebase until reaching for Login, and no Headless UI', async ({
  page,
}) => {
  const scripts = watchScripts(page);
  const libraries = async () => {
    const code = (await scripts.sources()).join('');
    return ['@firebase/', HEADLESS_UI].filter((name) => code.includes(name));
  };
  await page.goto('/');
  await page.getByRole('link', { name: 'Explore the seminary' }).click();
  await expect(page).toHaveURL('/seminary');
  await page.goto('/about', { waitUntil: 'networkidle' });
  expect(await libraries()).toEqual([]);

  await page.getByRole('button', { name: 'Login' }).hover();
  await expect.poll(libraries).toEqual(['@firebase/']);
});
