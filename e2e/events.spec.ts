import {
  card,
  confirm,
  logInAsAdmin,
  loseAnswer,
  unfold,
} from './admin-screen';
import { firestore } from './backend';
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

  await unfold(card(admin, title));
  await button(card(admin, title), 'Cancel one date').click();
  await button(admin, 'Call off March 7, 2094').click();
  await expect(button(admin, 'Restore March 7, 2094')).toBeVisible();
  await button(admin, 'Call off December 26, 2094').click();
  await expect(button(admin, 'Restore December 26, 2094')).toBeVisible();
  await admin.keyboard.press('Escape');

  const list = await html('/seminary/events');
  expect(list).toContain('Cancelled on');
  expect(list).toContain('"startDate":"2094-03-14T10:00:00-05:00"');
  expect(await html('/')).toMatch(new RegExp(`Next gathering.*${title}`));

  const page = await newVisitor({
    timezoneId: 'Europe/Athens',
    locale: 'en-US',
  });
  await page.goto('/');
  await expect(card(page, title)).toContainText(
    /March 14, 2094.*10:00.*CDT.*Your time: Sun, Mar 14, 5:00\sPM/,
  );
  await card(page, title).getByRole('link', { name: title }).click();
  await expect(page.getByText('The link is for members.')).toBeVisible();
  await expect(
    page.getByRole('listitem').filter({ hasText: 'December 26' }),
  ).toContainText(/CancelledYour time: Sun, Dec 26, 6:00\sPM/);
  const address = page.url();
  const file = await page
    .getByRole('link', { name: 'Add to my calendar' })
    .getAttribute('href');
  for (const path of [
    address,
    file,
    '/',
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
  await confirm(admin, form, 'Discard them');
  await expect(form.getByLabel('Title')).toHaveValue(title);
  await form.getByLabel('Description').fill('All are welcome.');
  await form.getByLabel('Date', { exact: true }).fill('2094-03-06');
  await button(form, 'Save').click();
  const question = admin.getByRole('dialog', { name: 'Save it anyway?' });
  await expect(question).toContainText('You had cancelled March 7, 2094');
  await button(question, 'Yes').click();
  await expect(admin.getByText('Your changes were saved.')).toBeInViewport();
  await confirm(admin, card(admin, title), 'Cancel the event');
  expect(await html(address)).toMatch(
    /This event has been cancelled.*All are welcome/s,
  );
  await confirm(admin, card(admin, title), 'Delete');
  expect((await request.get(address)).status()).toBe(404);
});

test('on a phone, a retreat and a feast are entered, though an answer is lost between them', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await logInAsAdmin(page, '/admin/events');
  const form = page.getByRole('dialog', { name: 'New event' });
  async function fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values))
      await form.getByLabel(label, { exact: true }).fill(value);
  }

  // As format 1 kept an unsaved event.
  await page.evaluate(() => {
    const kept = { id: 'retreat', title: 'Sample retreat', online: true };
    localStorage[`event/${JSON.parse(localStorage.member).uid}/new`] =
      JSON.stringify(kept);
  });
  await button(page, 'New event').click();
  await fill({ Date: '2094-03-05', Starts: '18:00', Ends: '12:00' });
  await button(form, 'Save').click();
  const question = page.getByRole('dialog', { name: 'Save it anyway?' });
  await expect(question).toContainText('runs overnight');
  await button(question, 'No').click();
  await unfold(form);
  await fill({ 'Last day': '2094-03-07' });
  await loseAnswer(page, /api\/admin\/events/);
  await button(form, 'Save').click();
  await expect(form.getByRole('alert')).toBeInViewport();
  await button(form, 'Cancel').click();
  await expect(card(page, 'Sample retreat')).toContainText(
    /Friday, March 5.*Sunday, March 7/,
  );

  await button(page, 'New event').click();
  await expect(form).toContainText('was saved, as “Sample retreat”');
  await expect(form.getByLabel('Title')).toHaveValue('');
  await fill({
    Title: 'Sample feast',
    Date: '2094-03-25',
    Address: '1 Sample Street',
  });
  await form.getByLabel('It has no set hour').check();
  await button(form, 'Save').click();
  await expect(page.getByText('The event was added.')).toBeInViewport();

  await page.goto('/');
  await expect(card(page, 'Sample feast')).toHaveText(
    'Sample feastThursday, March 25, 2094',
  );
  await expect(card(page, 'Sample retreat')).toContainText(
    /Your time: Fri, Mar 5.*Sun, Mar 7/,
  );
});

test('a series that has ended says so, with its last date', async ({
  site,
  request,
}) => {
  await firestore(site).doc('events/ended').set({
    title: 'Sample vespers',
    date: '2020-01-05',
    until: '2020-03-04',
    repeat: 'weekly',
    startTime: '18:00',
    endTime: '19:00',
    zone: 'America/Chicago',
    online: true,
  });
  expect(await (await request.get('/seminary/events/ended')).text()).toContain(
    'This series has ended. Its last date was March 1, 2020.',
  );
});
