import { absentMember } from './accounts';
import { adminLink, confirm } from './admin-screen';
import { audit } from './audit';
import { database } from './backend';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';

const PHONE = { width: 360, height: 740 };

test('a new owner works down the checklist, a student is held only to the fee shown, and an editor sees less @thorough', async ({
  newMember,
  site,
}) => {
  const owner = { name: 'Sample Administrator', email: 'admin@example.org' };
  const admin = await absentMember({ site, ...owner });
  await database(site).ref('messages/sample-0').set({
    text: 'This is a sample message.',
    sender: 'Sample Member',
    uid: 'sample-member',
    timestamp: 1,
  });
  const { page } = await newMember({
    ...owner,
    path: '/admin',
    viewport: PHONE,
  });
  const checklist = page.getByRole('region', { name: 'Getting started' });
  await checklist.getByText(/^The church ·/).click();
  await expect(adminLink(page, 'Log')).toBeVisible();
  await audit(page, 'the checklist');
  await confirm(page, checklist, 'Remove the sample content');
  await expect(page.getByText('The sample content was removed.')).toBeVisible();
  await expect(button(page, 'Remove the sample content')).toBeHidden();
  await checklist.getByRole('link', { name: 'The church’s name' }).click();
  await expect(page).toHaveURL(/facts\/community\?field=name$/);

  async function changeFoundations(fields) {
    const address = '/api/admin/content/facts/programs';
    const { value, version } = await admin.callApi('GET', address);
    Object.assign(value[0], fields);
    await admin.callApi('PUT', address, { value, basedOn: version });
  }
  const { page: other, uid } = await newMember({
    path: '/seminary/apply/foundations',
    viewport: PHONE,
  });
  await other.getByLabel('Your background').fill('A reader.');
  await other.getByLabel('Why you are applying').fill('To know.');
  await other.getByRole('checkbox').check();
  await changeFoundations({ tuition: 450 });
  await button(other, 'Send my application').click();
  await expect(other.getByRole('main').getByRole('alert')).toContainText(
    '$450.00',
  );
  await other.reload();
  await button(other, 'Send my application').click();
  await expect(other.getByText(/^Application received/)).toBeVisible();

  await changeFoundations({ retired: true });
  await other.reload();
  await expect(other.getByText('no longer takes applications')).toBeVisible();
  await other.getByRole('link', { name: 'See our programs' }).click();
  const choices = other.getByRole('link', { name: /^Apply for/ });
  await expect(choices.first()).toHaveText('Apply for Certificate Program');

  await admin.callApi('PATCH', `/api/admin/members/${uid}`, { role: 'editor' });
  await other.goto('/admin');
  await expect(adminLink(other, '')).toHaveText([
    'Pages',
    'Facts',
    'Events',
    'Announcements',
  ]);
  await audit(other, 'an editor’s overview');
  await other.goto('/admin/members');
  await expect(
    other.getByText('This page is for administrators.'),
  ).toBeVisible();
});
