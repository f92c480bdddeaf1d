import { SHIPPED } from '@/lib/platform/content/content';
import { expect, test } from './fixtures';

const { community } = SHIPPED;

test('the bar gives a visitor the way home, the public pages and Login', async ({
  page,
}) => {
  await page.goto('/glossary');
  const bar = page.getByRole('banner');
  await expect(bar.getByRole('navigation').getByRole('link')).toContainText([
    'About',
    'Seminary',
  ]);
  await expect(bar.getByRole('button')).toHaveText(['Login']);
  await bar.getByRole('link', { name: community.name }).click();
  await expect(page).toHaveURL('/');
});

test('the footer is a black band with the fish, and its year turns at New Year', async ({
  page,
}) => {
  const year = new Date().getFullYear() + 1;
  await page.clock.install({ time: new Date(year, 11, 31, 23, 50) });
  await page.goto('/');
  const footer = page.getByRole('contentinfo');
  await expect(footer).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  expect(await footer.locator('svg').boundingBox()).toMatchObject({
    width: 100,
    height: 60,
  });
  await expect(footer).toContainText(
    `${year} ${community.name}. All Rights Reserved.`,
  );
  await page.clock.fastForward('11:00');
  await expect(footer).toContainText(`${year + 1} ${community.name}`);
});

test('an unknown address answers 404 and offers a way on', async ({ page }) => {
  const response = await page.goto('/seminary/no-such-page');
  expect(response.status()).toBe(404);
  const main = page.getByRole('main');
  await expect(main.getByText('404')).toBeVisible();
  await main.getByRole('link', { name: 'Seminary' }).click();
  await expect(page).toHaveURL('/seminary');
});

test('both spellings of a route reach one screen, with one canonical address', async ({
  page,
}) => {
  for (const spellings of [
    ['/profileList', '/profilelist'],
    ['/seminary/degree-programs', '/seminary/degreeprograms'],
    ['/seminary/certificate-programs', '/seminary/certificateprograms'],
  ]) {
    const headings = new Set();
    for (const path of spellings) {
      expect((await page.goto(path)).status()).toBe(200);
      headings.add(await page.getByRole('heading', { level: 1 }).textContent());
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
        'href',
        new RegExp(`${spellings[0]}$`),
      );
    }
    expect(headings.size).toBe(1);
  }
});
