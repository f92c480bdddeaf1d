import { SHIPPED } from '@/lib/platform/content/content';
import { audit } from './audit';
import { expect, test } from './fixtures';

const { community, pages } = SHIPPED;

const CARDS = [
  'Welcome',
  'Who We Are',
  'Our Mission',
  'Independence',
  'Gnosis',
  'Theology',
  'Unity',
  'The Nag Hammadi Library',
  'Modern Practices',
];

for (const path of ['/', '/about']) {
  test(`${path} has nine cards in one, two or three columns`, async ({
    page,
  }) => {
    await page.goto(path);
    const cards = page.getByRole('main').getByRole('article');
    await expect(cards.getByRole('heading')).toHaveText(CARDS);

    for (const [width, columns] of [
      [320, 1],
      [768, 2],
      [1280, 3],
      [2560, 3],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      const boxes = await cards.evaluateAll((all) =>
        all.map((card) => card.getBoundingClientRect().toJSON()),
      );
      expect(
        new Set(boxes.map(({ x }) => x)).size,
        `columns at ${width}px`,
      ).toBe(columns);
      expect(Math.min(...boxes.map((box) => box.width))).toBeGreaterThanOrEqual(
        300,
      );
    }
  });
}

test('a phone’s first screen says what the church is and offers two ways on', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/');
  const main = page.getByRole('main');
  await expect(main.getByText(community.tagline)).toBeInViewport();
  for (const name of ['Explore the seminary', 'Meet the community']) {
    await expect(main.getByRole('link', { name })).toBeInViewport({ ratio: 1 });
  }
});

test('a printed seminary page keeps its facts and drops its navigation', async ({
  page,
}) => {
  await page.goto('/seminary/foundations');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('region', { name: 'At a glance' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('navigation')).toHaveCount(0);
});

test('a range of pages stays on one line, however narrow its place', async ({
  page,
}) => {
  await page.goto('/seminary/foundations');
  await page.addStyleTag({ content: '.work { width: 0 }' });
  const range = page.locator('.work').getByText('6–9 pages');
  expect(await range.evaluate((text) => text.getClientRects().length)).toBe(1);
});

test('a returning member sees their initial before any script has arrived', async ({
  page,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem('member', JSON.stringify({ displayName: '“ζωή”' })),
  );
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/about');
  const avatar = page.getByRole('banner').locator('[data-initial]');
  await expect(avatar).toBeVisible();
  expect(
    await avatar.evaluate((disc) => getComputedStyle(disc, '::before').content),
  ).toBe('"Ζ"');
});

// These list records, so accessibility.spec.ts checks them on a site that has some.
const LISTS = ['/', '/blogs', '/clergy', '/seminary/events'];

for (const { path } of pages.filter(({ path }) => !LISTS.includes(path))) {
  const tag = path.startsWith('/seminary/') ? ' @thorough' : '';
  test(`${path} is accessible and fits 320px${tag}`, async ({ page }) => {
    await page.goto(path);
    await audit(page, path);
  });
}
