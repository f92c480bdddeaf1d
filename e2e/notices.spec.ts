import { createHmac } from 'node:crypto';
import { SAMPLE_ADMIN } from '@/lib/platform/config/sample-admin';
import { audit } from './audit';
import { database, firestore } from './backend';
import { expect, logOut } from './fixtures';
import { waitForMail } from './mail';
import { test } from './own-site';

test('an administrator hears of enquiries at once, reads them in two tabs, and stops an email with no login', async ({
  newMember,
  newVisitor,
  request,
  site,
}) => {
  const { page, uid } = await newMember({ ...SAMPLE_ADMIN, path: '/notices' });
  await expect(page.getByText('You have no notices.')).toBeVisible();
  const other = await page.context().newPage();
  await other.goto('/notices');
  await expect(other.getByText('You have no notices.')).toBeVisible();

  for (const name of ['Sample One', 'Sample Two'])
    await request.post('/api/contact', {
      data: { name, email: 'visitor@example.org', message: 'A Mass, please.' },
    });
  await waitForMail(SAMPLE_ADMIN.email, /Sample Two wrote/, site);
  const bell = (name) =>
    other.getByRole('banner').getByRole('link', { name, exact: true });
  await expect(bell('Notices, 2 unread')).toBeVisible();
  await expect(page.getByText('New', { exact: true })).toHaveCount(2);
  await audit(page, 'notices');
  await page.getByRole('link', { name: /Sample One wrote/ }).click();
  await expect(page).toHaveURL('/admin/inbox');
  await expect(bell('Notices')).toBeVisible();
  await expect(other.getByText('New', { exact: true })).toHaveCount(0);

  await database(site).ref('siteSettings/approval').set(true);
  await newMember();
  await expect(bell('Notices, 1 unread')).toBeVisible();
  await other.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell('Notices')).toBeVisible();

  // The link of an email that would take five minutes to come.
  const key = 'a sample key'.repeat(3);
  await database(site).ref('signingKeys/stop').set(key);
  const claim = `${uid}.newcomer`;
  const mark = createHmac('sha256', key).update(claim).digest('hex');
  const visitor = await newVisitor();
  await visitor.goto(`/api/notices/stop?token=${mark.slice(0, 32)}.${claim}`);
  await audit(visitor, 'stopping emails');
  await visitor.getByRole('button', { name: 'Stop these emails' }).click();
  await expect(visitor.getByText('We will not send you these')).toBeVisible();
  const choice = database(site).ref(`noticeChoices/${uid}/channels/newcomer`);
  expect((await choice.get()).val()).toBe('none');
});

/** A browser subscribes by calling its maker's service, so that part is played here. */
function playSubscribing() {
  const subscription = {
    endpoint: 'https://fcm.googleapis.com/sample',
    keys: { p256dh: 'a'.repeat(87), auth: 'a'.repeat(22) },
    unsubscribe: async () => delete localStorage.subscribed,
  };
  Object.defineProperty(Notification, 'permission', {
    get: () => localStorage.permission ?? 'default',
  });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () =>
    localStorage.subscribed ? subscription : null;
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = 'yes';
    return subscription;
  };
}

test('a member’s choices hold across tabs, and their pushes end when they log out @thorough', async ({
  newMember,
  site,
}) => {
  const { page } = await newMember();
  const context = page.context();
  await context.addInitScript(playSubscribing);
  const other = await context.newPage();
  await page.goto('/notices/choices');
  await other.goto('/notices/choices');
  await other.getByLabel('Be discreet').check();
  await expect(page.getByLabel('Be discreet')).toBeChecked();
  await page.getByText('Choose for each kind').click();
  const decisions = page.getByLabel('The faculty answer');
  await decisions.selectOption('Only on the site');
  await expect(page.getByText('Your choice is saved.')).toBeVisible();
  await expect(other.getByLabel('The faculty answer')).toHaveValue('none');

  await page.route('**/api/notices/choices', (route) => route.abort());
  await decisions.selectOption('Email');
  await expect(page.getByText('Your choice may not be saved.')).toBeVisible();
  await expect(decisions).toHaveValue('none');
  await page.unrouteAll();
  await audit(page, 'choices');

  // They have no notice, so the site sends nothing to this endpoint.
  const starting = context.waitForEvent('serviceworker');
  await page.getByRole('button', { name: 'Turn push on' }).click();
  await expect(page.getByText('Push is on for this device')).toBeVisible();
  const shown = await (
    await starting
  ).evaluate(
    () =>
      new Promise((resolve) => {
        self.registration.showNotification = async (...shown) => resolve(shown);
        const data = '{"title":"Sample","body":"Peace","href":"/week"}';
        self.dispatchEvent(new PushEvent('push', { data }));
      }),
  );
  expect(shown).toMatchObject(['Sample', { body: 'Peace', data: '/week' }]);

  await other.evaluate(() => (localStorage.permission = 'denied'));
  await other.reload();
  await expect(other.getByText('set to block pushes')).toBeVisible();
  const devices = firestore(site).collection('pushDevices');
  expect((await devices.get()).size).toBe(1);
  await logOut(page);
  expect(await page.evaluate(() => localStorage.subscribed)).toBeUndefined();
  expect((await devices.get()).size).toBe(0);
});
