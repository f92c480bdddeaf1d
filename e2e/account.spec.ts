import { unzipSync, zipSync } from 'fflate';
import { confirm } from './admin-screen';
import { auth } from './backend';
import { button } from './chat-screen';
import { editProfile } from './directory-screen';
import { expect, test } from './fixtures';
import { samplePicture } from './sample-picture';
import { savedFile } from './saved-file';

test('a member makes their privacy choices, takes their data and leaves', async ({
  newMember,
  request,
}) => {
  const { page, uid, name, email } = await newMember({ path: '/account' });
  const profile = () => request.get(`/users/${name.replace(' ', '')}`);
  async function save() {
    await button(page, 'Save').click();
    await expect(page.getByText('Your choices are saved.')).toBeVisible();
  }

  await page.getByLabel('Hide my public profile').check();
  await page.getByLabel('Appear offline').check();
  await save();
  expect((await profile()).status()).toBe(404);
  await page.reload();
  await expect(page.getByLabel('Appear offline')).toBeChecked();
  await page.getByLabel('Hide my public profile').uncheck();
  await page.getByLabel('Who may see your email').selectOption('Everyone');
  await save();
  expect(await (await profile()).text()).toContain(email);

  const files = unzipSync(
    await savedFile(page, 'Download my data', 'my-data.zip'),
  );
  expect(JSON.parse(Buffer.from(files['data.json']).toString())).toMatchObject({
    account: { uid, email },
    profile: { emailAudience: 'everyone' },
  });

  const otherTab = await page.context().newPage();
  await otherTab.goto('/profileList');
  await editProfile(otherTab, name);
  await otherTab.getByRole('textbox', { name: 'Bio' }).fill('Unsent words');
  await page.getByLabel('Appear offline').uncheck();
  await confirm(page, page, 'Delete my account');
  await expect(
    page.getByText('Your account has been deleted.'),
  ).toBeInViewport();
  await expect(button(page, 'Login')).toBeVisible();
  expect((await profile()).status()).toBe(404);
  await expect(auth().getUser(uid)).rejects.toThrow('no user record');
  for (const tab of [page, otherTab])
    await expect
      .poll(() =>
        tab.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      )
      .not.toContain(uid);
});

test('a transfer that is cut off or too slow says so, and saves nothing', async ({
  newMember,
}) => {
  const { page, name } = await newMember({ path: '/account' });
  const saved = [];
  page.on('download', (download) => saved.push(download));
  await page.clock.install();
  const alert = page.getByRole('main').getByRole('alert');

  // It ends just after a coursework file that is itself a ZIP, as Word's are.
  const inner = Buffer.from(
    zipSync({ 'word/document.xml': new Uint8Array(9) }),
  );
  const whole = Buffer.from(zipSync({ 'work.docx': inner }, { level: 0 }));
  const body = whole.subarray(0, whole.indexOf(inner) + inner.length);
  await page.route('/api/account', (route) =>
    route.fulfill({ contentType: 'application/zip', body }),
  );
  await button(page, 'Download my data').click();
  await expect(alert).toContainText('The download was cut off');

  await page.route('/api/account', () => {});
  await Promise.all([
    page.waitForRequest('/api/account'),
    button(page, 'Download my data').click(),
  ]);
  await page.clock.fastForward('04:59');
  await expect(alert).toContainText('five minutes');
  expect(saved).toEqual([]);

  await page.goto('/profileList');
  await editProfile(page, name);
  await page.route('/api/pictures/**', () => {});
  // A slow line that never falls silent.
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (file) {
      const beat = setInterval(
        () => this.upload.dispatchEvent(new ProgressEvent('progress')),
        30_000,
      );
      this.addEventListener('loadend', () => clearInterval(beat));
      send.call(this, file);
    };
  });
  await Promise.all([
    page.waitForRequest('/api/pictures/**'),
    page.locator('input[type=file]').setInputFiles(await samplePicture()),
  ]);
  async function halfAMinuteLater() {
    await page.clock.fastForward(30_000);
    return (await alert.allTextContents()).join();
  }
  await expect
    .poll(halfAMinuteLater, { intervals: [0] })
    .toContain('five minutes');
});
