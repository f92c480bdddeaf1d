import {
  card,
  confirm,
  logInAsAdmin,
  loseAnswer,
  unfold,
} from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect, test, unique } from './fixtures';

test('members take the places, one moves up from the waiting list, and the organiser sees who is coming', async ({
  page: admin,
  newMember,
}) => {
  const title = `Retreat ${unique()}`;
  await logInAsAdmin(admin, '/admin/events');
  await button(admin, 'New event').click();
  const form = admin.getByRole('dialog');
  await form.getByLabel('Title').fill(title);
  await form.getByLabel('Date', { exact: true }).fill('2094-03-07');
  await form.getByLabel('It has no set hour').check();
  await form.getByLabel('Repeats').selectOption('Every Sunday');
  await form.getByLabel('It is online only').check();
  await unfold(form);
  await form.getByLabel('Places').fill('two');
  await form.locator('summary').click();
  await button(form, 'Save').click();
  await expect(form.getByRole('alert')).toContainText('Places must be');
  await form.getByLabel('Places').fill('2');
  await button(form, 'Save').click();
  const event = card(admin, title);
  const path = await event.getByRole('link').getAttribute('href');

  const first = await newMember({ path });
  await first.page.getByLabel('Date').selectOption('2094-03-14');
  await first.page.getByLabel('Guests').selectOption('1');
  await loseAnswer(first.page, /\/answer$/);
  await button(first.page, 'I’m coming').click();
  await expect(
    first.page.getByText('You are coming on March 14, 2094, with 1 guest.'),
  ).toBeVisible();
  await expect(first.page.getByRole('main').getByRole('alert')).toBeHidden();

  const second = await newMember({ path: `${path}?date=2094-03-14` });
  await expect(
    second.page.getByText('2 people are coming. It is full.'),
  ).toBeVisible();
  await button(second.page, 'Join the waiting list').click();
  await expect(
    second.page.getByText('You are number 1 on the waiting list'),
  ).toBeVisible();
  await audit(second.page, 'a place on the waiting list');

  await button(event, 'Who is coming').click();
  const list = admin.getByRole('dialog');
  await expect(list.getByRole('listitem')).toHaveText([
    `${first.name}, with 1 guest`,
    second.name,
  ]);
  await audit(admin, 'who is coming');
  const saved = admin.waitForEvent('download');
  await button(list, 'Export as CSV: March 14, 2094').click();
  expect((await saved).suggestedFilename()).toBe('coming-2094-03-14.csv');
  await admin.keyboard.press('Escape');

  await confirm(first.page, first.page, 'Take back my answer');
  await expect(button(first.page, 'I’m coming')).toBeVisible();
  await second.page.reload();
  await expect(
    second.page.getByText('You are coming on March 14, 2094.'),
  ).toBeVisible();
  await unfold(event);
  await confirm(admin, event, 'Delete');
});
