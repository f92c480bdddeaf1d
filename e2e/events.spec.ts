import { card, confirm, logInAsAdmin } from './admin-screen';
import { button } from './chat-screen';
import { expect, logIn, unique } from './fixtures';
import { test } from './own-site';

test('an event goes from the form to the list, the home page and its own page', async ({
  page: admin,
  newVisitor,
  request,
}) => {
  const [title, secret] = [`Liturgy ${unique()}`, unique()];
  const html = async (path: string) => (await request.get(path)).text();
  expect(await html('/seminary/events')).not.toContain(title);

  await logInAsAdmin(admin, '/admin/events');
  await button(admin, 'New event').click();
  const form = admin.getByRole('dialog');
  await form.getByLabel('Title').fill(title);
  await form.getByLabel('Date', { exact: true }).fill('2094-03-07');
  await form.getByLabel('Starts').fill('10:00');
  await form.getByLabel('Ends').fill('11:00');
  await form.getByLabel('Time zone').selectOption('America/Chicago');
  await form.getByLabel('Repeats').selectOption('Every Sunday');
  await form.getByLabel('Joining link').fill(`example.org/${secret}`);
  await button(form, 'Save').click();
  await expect(form.getByRole('alert')).toContainText('Give the address');
  await form.getByLabel('It is online only').check();
  await button(form, 'Save').click();

  await button(card(admin, title), 'Cancel one date').click();
  await button(admin, 'Call off March 7, 2094').click();
  await expect(button(admin, 'Restore March 7, 2094')).toBeVisible();
  await admin.keyboard.press('Escape');

  const list = await html('/seminary/events');
  expect(list).toContain('Cancelled on');
  expect(list).toContain('"startDate":"2094-03-14T10:00:00-05:00"');
  expect(await html('/')).not.toContain(title);

  const page = await newVisitor({
    timezoneId: 'Europe/Athens',
    locale: 'en-US',
  });
  await page.goto('/');
  await expect(card(page, title)).toContainText(
    /March 14, 2094.*10:00.*CDT.*Your time: Sun, Mar 14, 5:00\sPM/,
  );
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByText('The link is for members.')).toBeVisible();
  const address = page.url();
  const file = await page
    .getByRole('link', { name: 'Add to my calendar' })
    .getAttribute('href');
  for (const path of [
    address,
    file,
    '/seminary/events',
    '/events.ics',
    '/api/events',
  ]) {
    const text = (await html(path)).replaceAll('\r\n ', '');
    expect(text).toContain(title);
    expect(text).not.toContain(secret);
  }
  await logIn(page, {
    name: `Sample ${unique()}`,
    email: `${unique()}@example.org`,
  });
  await expect(page.getByRole('link', { name: secret })).toHaveAttribute(
    'href',
    `https://example.org/${secret}`,
  );

  await button(card(admin, title), 'Edit').click();
  await form.getByLabel('Title').fill('Abandoned');
  await button(form, 'Cancel').click();
  await button(card(admin, title), 'Edit').click();
  await expect(form.getByLabel('Title')).toHaveValue('Abandoned');
  await button(form, 'Discard them').click();
  await expect(form.getByLabel('Title')).toHaveValue(title);
  await form.getByLabel('Description').fill('All are welcome.');
  await button(form, 'Save').click();
  await confirm(admin, card(admin, title), 'Cancel the event');
  expect(await html(address)).toMatch(
    /This event has been cancelled.*All are welcome/s,
  );
  await confirm(admin, card(admin, title), 'Delete');
  expect((await request.get(address)).status()).toBe(404);
});
