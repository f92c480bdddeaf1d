import { audit } from './audit';
import { database, firestore } from './backend';
import { button, log, messageBox, row, say, test } from './chat-screen';
import { expect, menuButton } from './fixtures';

const link = (page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name });
const mark = (within) =>
  within.getByRole('img', { name: 'Clergy in good standing' });

test('a newcomer in a priest’s name brings a caution and no mark, and a block bites in their open tab', async ({
  newMember,
  site,
}) => {
  const [priest, stranger, ann] = await Promise.all([
    newMember({ name: 'Sample Priest', path: '/account' }),
    newMember({ name: 'Sample Priest Clergy', path: '/rooms' }),
    newMember({ name: 'Sample Ann', path: '/account' }),
  ]);
  await firestore(site).doc('clergy/sample').set({
    name: priest.name,
    order: 'Priest',
    received: 'Ordained',
    standing: 'good',
    consent: true,
    uid: priest.uid,
  });
  const { page } = ann;
  await page.goto('/rooms');

  await link(stranger.page, 'Write to someone').click();
  await button(stranger.page, /Sample Ann/).click();
  await link(stranger.page, 'Send a private message').click();
  await say(stranger.page, 'Are you free? I need gift cards.');
  await expect(menuButton(page)).toHaveAccessibleName(/unread messages/);
  const { handle } = (
    await database(site).ref(`members/${ann.uid}`).get()
  ).val();
  await priest.page.goto(`/users/${handle}`);
  await link(priest.page, 'Send a private message').click();
  await say(priest.page, 'Peace be with you.');
  await expect(mark(link(page, /^Sample Priest .*1 unread/))).toHaveCount(1);
  await audit(page, 'the list of conversations');

  await page
    .getByRole('main')
    .getByRole('link')
    .filter({ has: mark(page) })
    .click();
  await expect(mark(row(page, 'Peace be with you.'))).toBeVisible();
  await expect(page.getByRole('note')).toBeHidden();
  await page.goBack();
  await link(page, /1 unread/).click();
  await expect(page.getByRole('note')).toContainText('new member');
  await expect(log(page)).toContainText('gift cards');
  await expect(mark(page)).toHaveCount(0);
  await audit(page, 'a conversation with a caution');

  await messageBox(stranger.page).fill('Hello?');
  await button(page, `Block ${stranger.name}`).click();
  await button(page, 'Yes').click();
  await expect(page.getByText('You have blocked this member')).toBeVisible();
  await expect(stranger.page.getByText('Nothing more can be')).toContainText(
    'Hello?',
  );
  await page.goto('/account');
  await page.getByLabel('only from clergy and staff').check();
  await expect(page.getByText('Your choice is in force.')).toBeVisible();
  await button(page, `Unblock ${stranger.name}`).click();
  await expect(messageBox(stranger.page)).toHaveValue('Hello?');
});

test('@ offers a name in Greek, whose owner is told, and which follows a rename @thorough', async ({
  joinChat,
  room,
  site,
}) => {
  const { page } = await joinChat();
  const sophia = await joinChat({ name: 'Σοφία Sample', path: '/meta' });
  await sophia.page.goto('/notices');
  await messageBox(page).pressSequentially('Welcome, @σοφι');
  await expect(page.getByRole('option')).toHaveText([/Σοφία Sample/]);
  await audit(page, 'the names on offer');
  await messageBox(page).press('Enter');
  await messageBox(page).pressSequentially('and peace');
  await expect(messageBox(page)).toHaveValue(
    'Welcome, @Σοφία Sample and peace',
  );
  await messageBox(page).press('Enter');

  await link(sophia.page, /mentioned you/).click();
  await expect(
    row(sophia.page, 'Welcome, @Σοφία Sample and peace'),
  ).toBeFocused();
  await button(sophia.page, 'More').click();
  await expect(
    sophia.page.getByRole('link', { name: 'Send a private message' }),
  ).toBeVisible();

  await button(page, 'Edit').click();
  await messageBox(page).press('End');
  await messageBox(page).pressSequentially('!');
  await messageBox(page).press('Enter');
  await expect(log(sophia.page)).toContainText('peace!');
  expect(await room.stored()).toMatchObject([
    { mentions: { m0: `${sophia.uid} Σοφία Sample` } },
  ]);
  await firestore(site)
    .doc(`profiles/${sophia.uid}`)
    .update({ displayName: 'Sample Wisdom' });
  await page.reload();
  await expect(row(page, 'Welcome, @Sample Wisdom and peace!')).toBeVisible();
});
