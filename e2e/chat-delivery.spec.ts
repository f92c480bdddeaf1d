import { database } from './backend';
import { button, messageBox, row, rows, say, test } from './chat-screen';
import { databaseLine } from './database-line';
import { expect, menuButton } from './fixtures';

const storedTexts = async (room) =>
  (await room.stored()).map(({ text }) => text);

const connection = (page) =>
  page.getByRole('status').filter({ hasText: /^(Connect|Offline)/ });

test('what is sent offline survives a reload, and arrives once and in order', async ({
  joinChat,
  room,
}) => {
  const { page } = await joinChat();
  const line = await databaseLine(page);
  await page.reload();
  await expect(connection(page)).toHaveText('Connected');
  await page.context().setOffline(true);
  await line.cut();
  await expect(connection(page)).toContainText('Offline');
  await say(page, 'One');
  await say(page, 'Two');

  // The pages can be fetched again, but the database is still out of reach.
  await page.context().setOffline(false);
  await page.reload();
  await say(page, 'Three');
  await expect(rows(page)).toHaveText([
    /Sending\.\.\.One/,
    /Sending\.\.\.Two/,
    /Sending\.\.\.Three/,
  ]);
  expect(await room.stored()).toEqual([]);

  // A second tab finds the same outbox, and both deliver from it.
  line.mend();
  const tab = await page.context().newPage();
  await Promise.all([tab.goto('/meta'), page.reload()]);
  for (const each of [page, tab])
    await expect(rows(each)).toHaveText([/SentOne/, /SentTwo/, /SentThree/]);
  expect(await storedTexts(room)).toEqual(['One', 'Two', 'Three']);
});

test('a message shows before the network answers, and a lost answer makes no double', async ({
  joinChat,
  room,
}) => {
  const { page } = await joinChat();
  const line = await databaseLine(page);
  await page.reload();
  await expect(page.getByText('Nobody has written yet.')).toBeVisible();

  line.holdAnswers();
  await say(page, 'One');
  await expect(rows(page)).toHaveText([/Sending\.\.\.One/]);
  line.mend();
  await expect(rows(page)).toHaveText([/SentOne/]);

  line.holdAnswers();
  await say(page, 'Two');
  await expect.poll(() => storedTexts(room)).toEqual(['One', 'Two']);
  await line.cut();
  await page.reload();
  await expect(rows(page)).toHaveText([/Sending\.\.\.Two/]);
  line.mend();
  await page.reload();
  await expect(rows(page)).toHaveText([/SentOne/, /SentTwo/]);
  expect(await storedTexts(room)).toEqual(['One', 'Two']);
});

test('a refused message can be retried or discarded, and holds back those after it @thorough', async ({
  joinChat,
  room,
  site,
}) => {
  const { page, uid } = await joinChat();
  // The rules refuse a message until half a second after the last.
  const lastSent = database(site).ref(`chatState/${uid}/lastSent`);
  await lastSent.set({ id: 'future', at: Date.now() + 3_600_000 });
  for (const text of ['Regretted', 'One', 'Two']) await say(page, text);
  await button(row(page, 'Regretted'), 'Discard').click();
  await button(page, 'Yes').click();
  await expect(row(page, 'One').getByRole('alert')).toContainText(
    'Failed to send.',
  );

  await lastSent.remove();
  await page.reload();
  await expect(rows(page)).toHaveText([/OneFailed/, /Sending\.\.\.Two/]);
  await button(page, 'Retry').click();
  await expect(rows(page)).toHaveText([/SentOne/, /SentTwo/]);
  expect(await storedTexts(room)).toEqual(['One', 'Two']);
});

test('an edit, a deletion and a like made offline outlast the page, and Logout warns of them @thorough', async ({
  joinChat,
  room,
}) => {
  const { page, uid } = await joinChat({
    viewport: { width: 360, height: 740 },
  });
  await room.fill(4, (number) => (number < 3 ? { uid } : {}));
  const line = await databaseLine(page);
  await page.reload();
  await expect(rows(page)).toHaveCount(4);
  await line.cut();
  await expect(connection(page)).toContainText('Offline');

  await button(row(page, 'Note 1'), 'Edit').click();
  await messageBox(page).fill('Reworded');
  await button(page, 'Update').click();
  await button(row(page, 'Note 2'), 'Delete').click();
  await button(page, 'Yes').click();
  await button(row(page, 'Note 3'), 'Like').click();
  await button(row(page, 'Note 4'), 'Like').dblclick();
  await expect(rows(page)).toHaveText([
    /Saving\.\.\.Reworded/,
    /Deleting\.\.\.Note 2/,
    /Saving\.\.\.Note 31/,
    /Note 40/,
  ]);
  // A tab of format 1 would send these as messages.
  expect(
    await page.evaluate(() => Object.keys(localStorage).join()),
  ).not.toContain('outbox/');

  await menuButton(page).click();
  await button(page, 'Logout').click();
  await expect(page.getByRole('dialog')).toContainText(
    '1 edit, 1 deletion, and 2 likes',
  );
  await button(page, 'No').click();

  const tab = await page.context().newPage();
  await page.close();
  await tab.goto('/about');
  await expect
    .poll(async () =>
      (await room.stored()).map(({ text, likes }) => [text, likes]),
    )
    .toEqual([
      ['Reworded', undefined],
      ['Note 3', { [uid]: true }],
      ['Note 4', undefined],
    ]);
});
