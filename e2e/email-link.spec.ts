import type { Page } from 'playwright/test';
import { absentMember } from './accounts';
import { audit } from './audit';
import { button } from './chat-screen';
import { memberRow } from './directory-screen';
import { expect, menuButton, test, unique } from './fixtures';
import { waitForMail } from './mail';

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
  // With the site unable to send it, the link is Firebase's own.
  await phone.route('/api/login/email', (route) => route.abort());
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
  await askForLink(page, email);
  await page.goto((await waitForMail(email, /Log in/)).links[0]);
  await expect(emailBox(page)).toHaveValue(email);
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/account');
  await page.goto('/profileList');
  await expect(memberRow(page, name)).toContainText('(you)');
});

test('a member types the emailed code, after a slip and after the phone has closed the site', async ({
  page,
}) => {
  const { email, name } = await absentMember();
  await page.goto('/about');
  await button(page, 'Login').click();
  await button(page, 'Get a link by email instead').click();
  await askForLink(page, email);
  const [code] = /\d{4} \d{4}/.exec((await waitForMail(email, /Log in/)).text);

  await page.reload();
  await button(page, 'Login').click();
  const box = page.getByLabel('Code', { exact: true });
  await box.fill(code.replace(/\d/, (digit) => String((+digit + 1) % 10)));
  await box.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'That code is wrong',
  );
  await audit(page, 'a wrong login code');

  // A dropped connection must not cost them the code.
  await page.route(/signInWithEmailLink/, (route) => route.abort(), {
    times: 1,
  });
  await box.fill(code);
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'could not be reached',
  );
  await button(page, 'Continue').click();
  await expect(memberRow(page, name)).toContainText('(you)');
});
