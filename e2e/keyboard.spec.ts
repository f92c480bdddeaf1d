import type { Locator, Page } from 'playwright/test';
import { button, messageBox, row } from './chat-screen';
import { fields, RECEIVED, submit } from './contact-screen';
import { rowHeading } from './directory-screen';
import { expect, menuButton, test, unique } from './fixtures';
import { card } from './posts';

const link = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first();
const box = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });

/** Something has the focus, and shows it. The editor's ring is on its frame. */
const expectFocusShown = (page: Page) =>
  expect(
    page.locator(':focus:not(.ProseMirror), .editor:has(.ProseMirror:focus)'),
  ).toHaveCSS('outline-style', 'solid');

/** Presses Tab, or Shift and Tab, as often as it takes. */
async function tabTo(target: Locator) {
  const page = target.page();
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    const key = await target.evaluate((element) => {
      const place = element.compareDocumentPosition(document.activeElement);
      if (place === 0) return null;
      return place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
    });
    if (!key) break;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expectFocusShown(page);
}

async function press(target: Locator, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function type(target: Locator, text: string) {
  await press(target, 'ControlOrMeta+A');
  await target.page().keyboard.insertText(text);
}

test('a newcomer logs in, edits their profile, writes, chats, applies and makes contact by keyboard alone', async ({
  page,
}) => {
  test.slow();
  const [name, email] = [`Sample ${unique()}`, `${unique()}@example.org`];
  const dialog = page.getByRole('dialog');
  async function choose(entry: string | RegExp) {
    await press(menuButton(page));
    await press(
      page
        .getByRole('navigation', { name: 'Members' })
        .getByRole('link', { name: entry }),
    );
  }
  async function deleteRow(record: Locator) {
    await press(button(record, 'Delete'));
    await press(button(dialog, 'Yes'));
    await expect(record).toBeHidden();
    await expect(dialog).toBeHidden();
    await expectFocusShown(page);
  }

  await test.step('log in', async () => {
    await page.goto('/about');
    await press(link(page, 'Skip to the page'));
    await expect(page.getByRole('main')).toBeFocused();
    await press(button(page, 'Login'));
    await type(box(page, 'Name'), name);
    await type(box(page, 'Email'), email);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/profileList');
    await expectFocusShown(page);
  });

  await test.step('edit the profile', async () => {
    await type(page.getByRole('searchbox'), name);
    await expect(
      page.getByRole('list', { name: 'Members' }).getByRole('listitem'),
    ).toHaveCount(1);
    await press(rowHeading(page, name));
    await press(button(page, 'Edit Profile'));
    await type(box(page, 'Bio'), 'A reader of Thomas.');
    await press(button(page, 'Save'));
    await expect(page.getByText('Your profile is saved.')).toBeVisible();
    await expect(button(page, 'Edit Profile')).toBeFocused();
  });

  await test.step('write a post, and delete it', async () => {
    const title = unique();
    await press(link(page, 'Manage Blogs'));
    await press(button(page, 'Create Blog'));
    await type(box(page, 'Title'), title);
    await type(box(page, 'Content'), 'A lamp is lit.');
    await press(button(dialog, 'Submit'));
    await expect(page.getByText('Your post is published.')).toBeVisible();
    await expect(button(page, 'Create Blog')).toBeFocused();
    await deleteRow(card(page, title));
    await expect(page.getByText('Your post is deleted.')).toBeVisible();
  });

  await test.step('chat, and delete the message', async () => {
    const text = `Peace ${unique()}`;
    await choose(/chat/);
    await press(link(page, 'Skip to the message box'));
    await expect(messageBox(page)).toBeFocused();
    await page.keyboard.type(`${text}\n`);
    await expect(row(page, text)).toContainText('Sent');
    await deleteRow(row(page, text));
  });

  await test.step('apply', async () => {
    await choose('My Studies');
    await press(link(page, 'Apply for a program'));
    await press(link(page, 'Apply for Foundations'));
    await type(box(page, 'Your background'), 'A reader.');
    await type(box(page, 'Why you are applying'), 'To know.');
    await press(button(page, 'Send my application'));
    await expect(page.locator(':focus')).toContainText('Confirm that you have');
    await press(page.getByRole('checkbox'), 'Space');
    await press(button(page, 'Send my application'));
    await expect(page.locator(':focus')).toContainText('Application received');
  });

  await test.step('make contact, and log out', async () => {
    await choose('Contact');
    for (const [index, text] of [name, email, 'Peace.'].entries())
      await type(fields(page)[index], text);
    await press(submit(page));
    await expect(page.locator(':focus')).toContainText(RECEIVED);
    await press(menuButton(page));
    await press(button(page, 'Logout'));
    await expect(button(page, 'Login')).toBeVisible();
    await expectFocusShown(page);
  });
});
