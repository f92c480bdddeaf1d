import { logInAsAdmin } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';
import { samplePicture } from './sample-picture';

const viewport = { width: 360, height: 740 };
test.use({ viewport, hasTouch: true });

test('a page’s pieces are added, set, moved and removed by thumb, and readers get them @thorough', async ({
  page,
}) => {
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  const dialog = page.getByRole('dialog');
  const tap = async (...names: string[]) => {
    for (const name of names) await button(page, name).tap();
  };
  const check = async (state: string) => {
    await audit(page, state);
    await page.setViewportSize(viewport);
  };

  await logInAsAdmin(page, '/admin/pages/edit?page=seminary');
  await expect(text).toContainText('teaching house of the Name of the church');
  await expect(text).not.toContainText(/[<>{*]/);

  await text.getByText('Table of programs').tap();
  await page.keyboard.type('Kept');
  await text.getByText('Table of programs').tap();
  await tap('Move down');
  await expect(text).toContainText('KeptTable of programs');
  await tap('Remove');
  await expect(text).not.toContainText('Table of programs');
  await tap('Undo');
  await page.keyboard.press('Alt+Shift+ArrowUp');
  await expect(text).toContainText('Table of programsKept');
  await expect(button(page, 'Remove')).toBeVisible();
  await check('pieces in the editor');
  await text.getByText('Table of programs').tap();

  await tap('Other', 'Add a piece');
  await tap('Summary of a program', 'Add');
  await expect(dialog).toContainText('Choose one.');
  await dialog.getByLabel('Program').selectOption({ label: 'Ordination' });
  await tap('Add');
  await expect(text).toContainText('Summary of a program: Ordination');

  await text.getByText('Your next step').tap();
  await page.keyboard.type('Welcome. ');
  await tap('Settings');
  await dialog.getByRole('checkbox', { name: 'Incardination' }).check();
  await check('the settings of a piece');
  await tap('Done', 'Other', 'Write above');
  await page.keyboard.type('import {this} <b>');
  await tap('More', 'Footnote');
  await page.keyboard.type('A note');
  await tap('Back to text', 'More', 'Table');
  await page.keyboard.type('Day');
  await tap('Other', 'Write below', 'More', 'Picture');
  await dialog.locator('[type=file]').setInputFiles(await samplePicture());
  await dialog.getByLabel('Description').fill('A field');
  await tap('Done');
  await expect(text.getByAltText('A field')).toHaveAttribute('src', /^\/media/);
  await page.keyboard.type('https://youtu.be/aaaaaaaaaaa');
  await tap('Publish');

  await page.getByRole('link', { name: 'See the page' }).tap();
  const main = page.getByRole('main');
  await expect(main.getByText('Welcome. Tell us')).toBeVisible();
  await expect(main.getByText('Apply for Incardination')).toBeVisible();
  await expect(main.getByText('import {this} <b>')).toBeVisible();
  await expect(main.getByRole('columnheader', { name: 'Day' })).toBeVisible();
  await expect(main.getByText('Play the video')).toBeVisible();
  const src = await main.getByAltText('A field').getAttribute('src');
  expect((await page.request.get(src)).status()).toBe(200);
  await main.getByLabel('Note 1', { exact: true }).tap();
  await expect(main.getByRole('note')).toContainText('A note');
  await check('a page with a table, a note, a picture and a video');
});
