import { audit } from './audit';
import { database } from './backend';
import { button, log, messageBox, row, say, test } from './chat-screen';
import { expect, menuButton } from './fixtures';
import { samplePicture } from './sample-picture';

const link = (page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name });

test('a private room is made, used, muted, archived and left, all live', async ({
  newMember,
  site,
}) => {
  const [bishop, ann] = await Promise.all([
    newMember({ path: '/admin/rooms' }),
    newMember({ path: '/rooms' }),
  ]);
  const [admin, page] = [bishop.page, ann.page];
  await database(site).ref(`members/${bishop.uid}/role`).set('admin');
  await button(admin, 'New room').click();
  await admin.getByLabel('Name', { exact: true }).fill('Altar guild');
  await admin.getByLabel('Who can read').selectOption('Chosen people');
  await admin.getByRole('checkbox', { name: ann.name }).check();
  await audit(admin, 'a new room');
  await button(admin, 'Save').click();
  await expect(admin.getByText('Chosen people (2)')).toBeVisible();

  await link(admin, 'Altar guild').click();
  const opened = admin.waitForEvent('filechooser');
  await button(admin, 'Attach a picture').click();
  await (await opened).setFiles(await samplePicture());
  await expect(admin.getByAltText('that you attached')).toBeVisible();
  await say(admin, 'The new frontal');
  await expect(link(page, /Altar guild.*1 unread/)).toBeVisible();
  await expect(menuButton(page)).toHaveAccessibleName(/unread messages/);
  await audit(page, 'the list of rooms');
  await button(page, 'Mute Altar guild').click();
  await expect(menuButton(page)).not.toHaveAccessibleName(/unread messages/);

  await link(page, /Altar guild.*Muted/).click();
  const picture = log(page).getByRole('img', { name: /^Picture/ });
  await expect(picture).toHaveAttribute('src', /^blob:/);
  await expect(picture).toHaveJSProperty('naturalWidth', 400);
  await button(row(page, 'The new frontal'), 'Like').click();
  await expect(button(admin, '1 like: see who')).toBeVisible();

  // A tab of the release would send whatever is under `outbox` to the main room.
  await page.context().setOffline(true);
  await say(page, 'It is lovely');
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /outbox/i.test(key))).toEqual([
    expect.stringMatching(/^roomOutbox\//),
  ]);
  await page.context().setOffline(false);
  await expect(row(admin, 'It is lovely')).toBeVisible();
  expect((await database(site).ref('messages').get()).val()).toBeNull();

  await messageBox(page).fill('Half a thought');
  await admin.goBack();
  await button(admin, 'Archive').click();
  await button(admin, 'Yes').click();
  await expect(page.getByText('This room is archived')).toContainText(
    'Half a thought',
  );
  await button(admin, 'Bring back').click();
  await expect(messageBox(page)).toHaveValue('Half a thought');
  await expect(button(admin, 'Archive')).toBeVisible();

  await button(admin, 'Edit').click();
  await button(admin, `Remove ${ann.name}`).click();
  await button(admin, 'Save').click();
  await expect(page.getByText('This room is not open to you')).toBeVisible();
  await expect(page.getByText('It is lovely')).toBeHidden();
  await expect(page.getByText('Half a thought')).toBeVisible();
  await audit(page, 'a room that is shut');
});

test('a message’s address opens at it however far away, and its pin leads back @thorough', async ({
  joinChat,
  room,
  site,
}) => {
  await room.fill(700);
  const { page, uid } = await joinChat({
    path: '/meta?message=note7',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await expect(row(page, 'Note 7')).toBeFocused();
  await expect(row(page, 'Note 7')).toBeInViewport();
  await database(site).ref(`members/${uid}/role`).set('editor');

  await button(row(page, 'Note 7'), 'More').click();
  await button(page, 'Copy the link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    page.url(),
  );
  await button(page, 'Pin it for everyone').click();
  await expect(row(page, 'Note 7')).toContainText('Pinned');
  // What lies between it and the read mark is not all loaded.
  await expect(row(page, 'Note 700')).toHaveCount(0);
  await button(page, /^Latest/).click();
  await expect(row(page, 'Note 700')).toBeInViewport();

  await button(page, 'Pinned messages (1)').click();
  await audit(page, 'the pins');
  await button(page.getByRole('dialog'), /Note 7$/).click();
  await expect(row(page, 'Note 7')).toBeFocused();

  await page.goto('/meta?message=gone');
  await expect(page.getByText('is no longer here')).toBeVisible();
});

test('a thousand members are all shown as online', async ({
  newMember,
  site,
}) => {
  const crowd = Array.from({ length: 1000 }, (_, number) => [
    `crowd-${number}`,
    { displayName: `Sample Crowd ${number}`, connections: { a: Date.now() } },
  ]);
  await database(site).ref('onlineUsers').update(Object.fromEntries(crowd));
  const { page } = await newMember();
  await expect(
    page.locator('[aria-label=Members] > li', { hasText: /Crowd.*Online/ }),
  ).toHaveCount(1000);
});
