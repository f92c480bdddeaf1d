import { absentMember } from './accounts';
import { database } from './backend';
import { databaseLine } from './database-line';
import {
  editProfile,
  memberRows,
  rowHeading,
  saveProfile,
  searchFor,
} from './directory-screen';
import { expect, logIn, logOut, menuButton, test, unique } from './fixtures';

const record = async (uid: string) =>
  (await database().ref(`onlineUsers/${uid}`).get()).val();

const connections = async (uid: string) =>
  Object.keys((await record(uid))?.connections ?? {}).length;

test('presence follows tabs, a dropped network, logout, a choice and a closed browser', async ({
  newMember,
}) => {
  const person = await newMember();
  const { page, name, uid } = person;
  const watcher = await newMember();
  await searchFor(watcher.page, name);
  await expect(memberRows(watcher.page)).toHaveCount(1);
  const seenAs = (word: string) =>
    expect(rowHeading(watcher.page, name)).toContainText(word);
  async function openTab() {
    const tab = await page.context().newPage();
    await tab.goto('/about');
    await expect.poll(() => connections(uid)).toBe(2);
    return tab;
  }

  await test.step('one of two tabs closes', async () => {
    await (await openTab()).close();
    await expect.poll(() => connections(uid)).toBe(1);
    await expect
      .poll(() => record(uid))
      .toMatchObject({
        online: true,
        displayName: name,
        lastActive: expect.stringMatching(/^\d{4}-.+Z$/),
      });
    await seenAs('Online');
  });

  await test.step('the network drops on an information page, and returns', async () => {
    const line = await databaseLine(page);
    await page.goto('/glossary');
    await expect(menuButton(page)).toBeVisible();
    await seenAs('Online');
    await line.cut();
    await seenAs('Offline');
    line.mend();
    await seenAs('Online');
  });

  await test.step('the reader is offline', async () => {
    await watcher.page.context().setOffline(true);
    await expect(rowHeading(watcher.page, name)).not.toContainText('Online');
    await watcher.page.context().setOffline(false);
    await seenAs('Online');
  });

  await test.step('a connection that another device removed is put back', async () => {
    await database().ref(`onlineUsers/${uid}/connections`).remove();
    await expect.poll(() => connections(uid)).toBe(1);
  });

  await test.step('logout in one of two tabs', async () => {
    const tab = await openTab();
    await logOut(page);
    await seenAs('Offline');
    expect(await record(uid)).toMatchObject({ online: false });
    await tab.close();
    await logIn(page, person);
    await seenAs('Online');
  });

  await test.step('appearing offline', async () => {
    await editProfile(page, name);
    await page.getByLabel('Appear offline').check();
    await saveProfile(page);
    await seenAs('Offline');
    await page.reload();
    await editProfile(page, name);
    expect(await record(uid)).toBeNull();
    await page.getByLabel('Appear offline').uncheck();
    await saveProfile(page);
    await seenAs('Online');
  });

  await page.context().close();
  await seenAs('Offline');
});

test('a connection that has fallen silent stops counting, while a live one beats on', async ({
  page,
}) => {
  const family = unique();
  const silent = await absentMember({ name: `Sample Silent ${family}` });
  await page.clock.install();
  await page.goto('/profileList');
  await logIn(page, {
    name: `Sample ${unique()}`,
    email: `${family}@example.org`,
  });
  const uid = await page.evaluate(() => JSON.parse(localStorage.member).uid);
  await database()
    .ref(`onlineUsers/${silent.uid}`)
    .set({
      displayName: silent.name,
      online: true,
      connections: { tab: Date.now() },
    });
  await searchFor(page, family);
  await expect(memberRows(page)).toHaveText([/Silent.*Online/]);

  const heartbeat = async () =>
    Object.values<number>((await record(uid)).connections)[0];
  const before = await heartbeat();
  await page.clock.fastForward('03:00');
  await expect(memberRows(page)).toHaveText([/Silent.*Offline/]);
  await expect.poll(heartbeat).toBeGreaterThan(before);
});

test('an open directory follows a pen name, online or not, and drops whoever leaves @thorough', async ({
  newMember,
}) => {
  const family = unique();
  const leaver = await absentMember({ name: `Sample Leaver ${family}` });
  const { page } = await newMember({
    name: `Sample Real ${family}`,
    viewport: { width: 360, height: 740 },
  });
  const { page: watcher } = await newMember();
  await searchFor(watcher, family);
  await expect(memberRows(watcher)).toHaveText([/Real.*Online/, /Leaver/]);

  await menuButton(page).click();
  const menu = page.getByRole('navigation', { name: 'Members' });
  await expect(menu.getByRole('link', { name: 'Search' })).toHaveAttribute(
    'href',
    '/search',
  );
  await menu.getByRole('link', { name: 'My Profile' }).click();
  await expect(page).toHaveURL('/profile');
  await page.getByRole('button', { name: 'Edit Profile' }).click();
  await page.getByLabel('Display Name').fill(`Sample Pen ${family}`);
  await saveProfile(page);
  await page.context().close();
  await expect(memberRows(watcher)).toHaveText([/Leaver/, /Pen.*Offline/]);

  await leaver.callApi('DELETE', '/api/account');
  await expect(memberRows(watcher)).toHaveText([/Pen/]);
});
