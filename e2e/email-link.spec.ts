import type { Page } from 'playwright/test';
import { absentMember } from './accounts';
import { button } from './chat-screen';
import { memberRow } from './directory-screen';
import { expect, menuButton, test, unique } from './fixtures';

const FACEBOOK =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 [FBAN/FBIOS;FBAV/480.0]';

const emailBox = (page: Page) => page.getByLabel('Email', { exact: true });

async function askForLink(page: Page, email: string) {
  await expect(button(page, 'Send the link')).toBeVisible();
  await emailBox(page).fill(email);
  await button(page, 'Send the link').click();
  return page
    .getByRole('link', { name: 'Open the link for' })
    .getAttribute('href');
}

async function follow(page: Page, email: string) {
  await emailBox(page).fill(email);
  await button(page, 'Continue').click();
}

test('a newcomer in Facebook’s browser gets a link, which works once, on another device, with the right address', async ({
  page,
  newVisitor,
}) => {
  const [name, email] = [`Sample ${unique()}`, `${unique()}@example.org`];
  const phone = await newVisitor({ userAgent: FACEBOOK });
  await phone.goto('/about');
  await button(phone, 'Login').click();
  const link = await askForLink(phone, email.toUpperCase());
  expect(decodeURIComponent(link)).not.toContain(email);

  await page.goto(link);
  await expect(emailBox(page)).toBeEmpty();
  await follow(page, 'other@example.org');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'not the address',
  );
  await follow(page, 'margaret@gmail');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'missing its ending',
  );

  // Neither a dropped connection nor a closed dialog may cost them the link.
  await page.route('/api/session', (route) => route.abort(), { times: 1 });
  await follow(page, email);
  await button(page, 'Try again').click();
  const welcome = page.getByRole('dialog', { name: 'Welcome' });
  await button(welcome, 'Close').click();
  await button(page, 'Give my name').click();
  await button(welcome, 'Close').click();
  await page.reload();
  await button(welcome, 'Join').click();
  await expect(welcome.getByRole('alert')).toContainText(
    'Your name is required.',
  );
  // The tab that asked for a link is often still open, and is asked for the name too.
  const otherTab = await page.context().newPage();
  await otherTab.goto('/account');
  await expect(otherTab.getByRole('dialog', { name: 'Welcome' })).toBeVisible();
  await welcome.getByLabel('Your name').fill(name);
  await button(welcome, 'Join').click();
  await expect(page).toHaveURL('/profileList');
  await expect(memberRow(page, name)).toBeVisible();
  await expect(menuButton(otherTab)).toBeVisible();

  await page.goto(link);
  const main = page.getByRole('main');
  await expect(main).toContainText(`You are already logged in as ${name}.`);
  await button(page, 'This link is for someone else').click();
  await follow(page, email);
  await expect(main.getByRole('alert')).toContainText(
    'You are still logged in',
  );
  await expect(main).not.toContainText('Press Login');
  await main.getByRole('link', { name: 'Go on to the site' }).click();
  await expect(page).toHaveURL('/profileList');

  await phone.goto(link);
  await button(phone, 'Continue').click();
  await expect(phone.getByRole('main').getByRole('alert')).toContainText(
    'This link has been used',
  );
});

test('a member who joined with Google uses a link, and is back where they were, as themselves', async ({
  page,
}) => {
  const { email, name } = await absentMember();
  await page.goto('/account');
  await button(page.getByRole('banner'), 'Login').click();
  await button(page, 'Get a link by email instead').click();
  await page.goto(await askForLink(page, email));
  await expect(emailBox(page)).toHaveValue(email);
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/account');
  await page.goto('/profileList');
  await expect(memberRow(page, name)).toContainText('(you)');
});
