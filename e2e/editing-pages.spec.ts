import { logInAsAdmin } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';

test.use({ viewport: { width: 360, height: 740 } });

test('a page is drafted, previewed, published, listed, contested, restored, moved and deleted from a phone', async ({
  page,
  request,
}) => {
  const link = (name: string, within = page.getByRole('main')) =>
    within.getByRole('link', { name, exact: true });
  const bar = page.getByRole('navigation', { name: 'Main' });
  const dialog = page.getByRole('dialog').last();
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  const answer = async (path: string) => {
    const response = await request.get(path, { maxRedirects: 0 });
    return [response.status(), response.headers().location];
  };

  await logInAsAdmin(page, '/admin/pages');
  await link('New page').click();
  await page.getByLabel('Title', { exact: true }).fill('Quiet days');
  await page.getByLabel('Description').fill('A sample page.');
  await expect(page.getByText('will be at /quiet-days')).toBeVisible();
  await text.fill('Come and rest.');
  await button(page, 'Save as a draft').click();
  await expect(page.getByText('The draft was saved.')).toBeVisible();
  expect(await answer('/quiet-days')).toEqual([404, undefined]);
  await button(page, 'Publish').click();
  await expect(page.getByText('It is in no menu')).toBeVisible();
  await expect(text).toHaveText('Come and rest.');
  await audit(page, 'the form of a page');

  await link('add it to one').click();
  await page.getByLabel('Add a page').first().selectOption('/quiet-days');
  await button(page, 'Add').first().click();
  await button(page, 'Move Quiet days up').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move Quiet days up')).toBeFocused();
  await button(page, 'Save the menus').click();
  await expect(link('Quiet days', bar)).toBeVisible();
  await audit(page, 'the menus');
  await page.setViewportSize({ width: 320, height: 720 });
  await expect(link('Events', bar)).toBeVisible();
  await link('Quiet days', bar).click();
  await expect(page.getByText('Come and rest.')).toBeVisible();

  // Another editor publishes while he is typing.
  const asked = page.waitForRequest(/page-form/);
  await page.getByRole('link', { name: 'Edit this page' }).click();
  const headers = { authorization: (await asked).headers().authorization };
  await text.fill('Come and pray.');
  const path = '/api/admin/content/pages/quiet-days';
  const { version, ...words } = await (
    await request.get(path, { headers })
  ).json();
  const body = 'Come and study.\n\n<ProgramTable />';
  await request.put(path, {
    headers,
    data: { ...words, body, basedOn: version },
  });
  await page.reload();
  await button(page, 'Publish').click();
  await expect(dialog.locator('ins')).toContainText(['pray']);
  await button(dialog, 'Publish mine instead').click();
  await expect(link('See the page')).toBeVisible();

  await button(page, 'History').click();
  await page
    .getByRole('button', { name: /^See the change/ })
    .nth(1)
    .click();
  await expect(dialog.locator('del')).toContainText(['rest']);
  await expect(dialog).not.toContainText('ProgramTable');
  await audit(page, 'a change in the history');
  await button(dialog, 'Go back to this version').click();
  await button(dialog, 'Restore it').click();
  await expect(text).toContainText('Come and study.');
  await button(page, 'Preview').click();
  await expect(dialog.getByRole('heading', { level: 1 })).toHaveText(
    'Quiet days',
  );
  await expect(
    dialog.getByRole('link', { name: /Foundations/ }).first(),
  ).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Change the address').click();
  await page.getByLabel('Part of the site').selectOption('The seminary');
  await button(dialog, 'Move the page').click();
  await expect(link('Quiet days', bar)).toHaveAttribute(
    'href',
    '/seminary/quiet-days',
  );
  expect(await answer('/quiet-days')).toEqual([308, '/seminary/quiet-days']);

  await button(page, 'Delete').click();
  await expect(dialog).toContainText('The bar, which will leave it out');
  await button(dialog, 'Delete it').click();
  await expect(page.getByText('“Quiet days” was deleted.')).toBeVisible();
  await expect(link('Quiet days', bar)).toBeHidden();
  await audit(page, 'the list of pages');
  expect(await answer('/seminary/quiet-days')).toEqual([404, undefined]);
  await button(page, 'Undo').click();
  await expect(link('Quiet days', bar)).toBeVisible();

  // The browser keeps a permanent redirect, which must not make a loop when the page moves back.
  await page.goto('/quiet-days');
  await expect(page).toHaveURL('/seminary/quiet-days');
  const now = await (await request.get(path, { headers })).json();
  await request.patch(path, {
    headers,
    data: { path: '/quiet-days', basedOn: now.version },
  });
  await page.goto('/seminary/quiet-days');
  await expect(page).toHaveURL('/quiet-days');
});
