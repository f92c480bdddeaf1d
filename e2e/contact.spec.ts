import type { Page } from 'playwright/test';
import { confirm } from './admin-screen';
import { firestore } from './backend';
import { expect, test, unique } from './fixtures';
import { fields, fillIn, RECEIVED, submit } from './contact-screen';
import { holdNextWrite } from './held-request';

const from = (address: string) => ({
  extraHTTPHeaders: { 'x-forwarded-for': address },
});

async function storedFrom(name: string) {
  const query = firestore().collection('enquiries').where('name', '==', name);
  return (await query.get()).docs.map((doc) => doc.data().message);
}

const alert = (page: Page) => page.getByRole('main').getByRole('alert');

async function expectValues(page: Page, values: string[]) {
  for (const [index, field] of fields(page).entries())
    await expect(field).toHaveValue(values[index]);
}

test('the form is as specified, keeps a message whose answer was lost, and sending again makes no double', async ({
  newVisitor,
}) => {
  const page = await newVisitor(from('192.0.2.10'));
  await page.goto('/contact?about=Pistis%20Sophia');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Send us a message.',
  );
  const [, email, message] = fields(page);
  await expect(message).toHaveValue('About: Pistis Sophia\n\n');
  await expect(message).toHaveAttribute('rows', '4');
  await expect(email).toHaveAttribute('type', 'email');
  for (const field of fields(page))
    await expect(field).toHaveAttribute('required');
  await expect(page.getByRole('textbox')).toHaveCount(3);

  const typed = [`Sample ${unique()}`, 'visitor@example.org', 'One\nTwo'];
  await fillIn(page, typed.with(1, 'margaret@gmail'));
  await submit(page).click();
  await expect(alert(page)).toContainText(/not sent.+missing its ending/);

  await fillIn(page, typed);
  await page.route(
    '/api/contact',
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await submit(page).click();
  await expect(alert(page)).toContainText('We cannot tell whether');
  await expect(alert(page)).not.toContainText('not sent');
  await page.reload();
  await expectValues(page, typed);

  await submit(page).dblclick();
  await expect(page.getByText(RECEIVED)).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  await expectValues(page, ['', '', '']);
  expect(await storedFrom(typed[0])).toEqual(['One\nTwo']);
});

test('it keeps what is typed before the page wakes and during a slow send, and over Back', async ({
  newVisitor,
}) => {
  const page = await newVisitor({
    ...from('192.0.2.12'),
    viewport: { width: 360, height: 640 },
  });
  const [name, email] = [`Sample ${unique()}`, 'visitor@example.org'];
  const message = fields(page)[2];
  async function typeAsleep(type: () => Promise<void>) {
    let wake;
    const woken = new Promise((resolve) => (wake = resolve));
    await page.route('**/*.js', (route) => woken.then(() => route.fallback()));
    await page.goto('/contact', { waitUntil: 'commit' });
    await type();
    wake();
    await page.waitForFunction(
      () => sessionStorage.contactForm && window['next'],
    );
  }
  await typeAsleep(() => fillIn(page, [name, email, 'One']));
  await expectValues(page, [name, email, 'One']);
  await typeAsleep(() => message.fill('Two'));
  await expectValues(page, [name, email, 'One\n\nTwo']);
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: 'Privacy' })
    .click();
  await expect(page).toHaveURL('/privacy');
  await page.goBack();
  await expectValues(page, [name, email, 'One\n\nTwo']);

  const sending = await holdNextWrite(page, '/api/contact');
  await submit(page).click();
  await sending.caught;
  await message.fill('Three');
  sending.release();
  await expect(page.getByText('but not what you typed')).toBeInViewport();
  await expectValues(page, [name, email, 'Three']);
  await submit(page).click();
  await expect(page.getByText(RECEIVED)).toBeInViewport();
  expect((await storedFrom(name)).sort()).toEqual(['One\n\nTwo', 'Three']);

  await message.fill('Four');
  await page.reload();
  await confirm(page, page, 'Discard them');
  await expectValues(page, ['', '', '']);
  await expect(alert(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.contactForm)).toBeUndefined();
});

test('with JavaScript off it says what is wrong and keeps the text, then sends, up to the hour’s limit', async ({
  newVisitor,
}) => {
  const page = await newVisitor({
    ...from('192.0.2.11'),
    javaScriptEnabled: false,
  });
  const [name, email] = [`Sample ${unique()}`, 'visitor@example.org'];
  async function send(message: string) {
    await fillIn(page, [name, email, message]);
    await Promise.all([page.waitForEvent('load'), submit(page).click()]);
  }
  await page.goto('/contact');
  const long = `</textarea>\n${'a'.repeat(10_000)}`;
  await send(long);
  await expect(alert(page)).toContainText('at most 10,000 characters');
  await expectValues(page, [name, email, long]);

  for (const message of ['Γνῶσις\n1', '2', '3', '4', '5']) {
    await send(message);
    await expect(page.getByText(RECEIVED)).toBeVisible();
    await expectValues(page, ['', '', '']);
  }
  await send('6');
  await expect(alert(page)).toContainText(/not sent.+5 messages an hour/);
  await expectValues(page, [name, email, '6']);
  expect((await storedFrom(name)).sort()).toEqual([...'2345', 'Γνῶσις\n1']);
});
