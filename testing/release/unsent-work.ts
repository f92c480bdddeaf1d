import path from 'node:path';
import { chromium } from 'playwright/test';
import { databaseLine } from '../../e2e/database-line';
import { expect, logIn } from '../../e2e/fixtures';
import { findChrome, OFFLINE_FLAGS } from '../../scripts/chrome';
import { person } from './caller';

/** Leaves a post unsaved, a message waiting and another half typed, and gives what the browser stored. */
export async function leaveUnsentWork(baseURL: string, release: string) {
  const browser = await chromium.launch({
    executablePath: findChrome(),
    args: OFFLINE_FLAGS,
  });
  try {
    const page = await browser.newPage({ baseURL });
    const field = (name: string) =>
      page.getByRole('textbox', { name, exact: true });
    const attach = () =>
      page
        .locator('input[accept="image/*"]')
        .setInputFiles(path.join(release, 'picture.jpg'));

    await page.goto('/blogs/SampleMember');
    await logIn(page, person('member'));
    await page.getByRole('button', { name: 'Create Blog' }).click();
    await field('Title').fill('Sample unsaved post');
    await field('Content').fill('Sample unsaved words.');
    await attach();
    await field('Describe the picture').fill('An unsaved picture');

    const line = await databaseLine(page);
    await page.goto('/meta');
    await expect(page.getByText('A sample reply.')).toBeVisible();
    await line.cut();
    await attach();
    await expect(
      page.getByAltText('The picture that you attached'),
    ).toBeVisible();
    await field('Type your message').fill('A sample that waited.');
    await field('Type your message').press('Enter');
    await expect(field('Type your message')).toBeEmpty();
    await field('Type your message').fill('A sample half typed');

    // The session is left out: it is the SDK's to keep, and its tokens expire.
    const stored = await page.evaluate(() => Object.entries(localStorage));
    return Object.fromEntries(
      stored.filter(([key]) => !/^(member$|firebase:)/.test(key)),
    );
  } finally {
    await browser.close();
  }
}
