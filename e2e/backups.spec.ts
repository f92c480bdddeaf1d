import { audit } from './audit';
import { bucket, database } from './backend';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';

test('an administrator learns that a backup failed, and makes one that no browser can fetch', async ({
  site,
  newMember,
}) => {
  const { page } = await newMember({
    email: 'admin@example.org',
    path: '/admin',
    viewport: { width: 360, height: 640 },
  });
  await expect(page.getByText('Nothing needs your attention.')).toBeVisible();
  await database(site)
    .ref()
    .update({
      'backupState/nightly-backup': {
        dueAt: 9e13,
        problem: 'Storage refused it.',
      },
      'nudges/staff': 'again',
    });
  const trouble = page.getByRole('alert').filter({ hasText: 'did not finish' });
  await expect(trouble).toContainText('Storage refused it.');
  await expect(page.getByText('Nothing needs your attention.')).toHaveCount(0);

  await page.getByRole('link', { name: 'See the backups' }).click();
  await expect(page.getByText('No backup has been made yet.')).toBeVisible();
  await button(page, 'Back up now').click();
  await expect(
    page.getByRole('region', { name: 'Last good backup' }),
  ).toContainText('1 account,');
  await expect(trouble).toHaveCount(0);
  await button(page, 'Back up now').click();
  await expect(page.getByText('in the last five minutes')).toBeInViewport();
  await audit(page, 'backups');

  const [files] = await bucket(site).getFiles({ prefix: 'nightlyBackups/' });
  expect(files.length).toBeGreaterThan(2);
  for (const { name } of files)
    expect((await page.request.get(`/media/${name}`)).status()).toBe(404);
});
