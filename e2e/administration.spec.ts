import { absentMember } from './accounts';
import { adminLink, card, confirm, logInAsAdmin, unfold } from './admin-screen';
import { audit } from './audit';
import { button, log, messageBox, row, say, test } from './chat-screen';
import { expect, menuButton, unique } from './fixtures';
import { savedFile } from './saved-file';

test('the sample administrator hears of a contact message, answers it and exports the members', async ({
  page,
  request,
}) => {
  await logInAsAdmin(page);
  const [name, message] = [`Sample ${unique()}`, '<b>Peace</b> be with you'];
  await request.post('/api/contact', {
    data: { name, message, email: 'visitor@example.org' },
  });
  await expect(menuButton(page)).toHaveAccessibleName(/something awaits you/);
  await page.getByRole('link', { name: /Messages to answer/ }).click();

  const enquiry = card(page, name);
  await expect(enquiry).toContainText(message);
  await expect(enquiry).toContainText('Not forwarded');
  await expect(
    enquiry.getByRole('link', { name: 'Reply by email' }),
  ).toHaveAttribute('href', /^mailto:visitor@example.org\?subject=/);
  await unfold(enquiry);
  await button(enquiry, 'Forward again').click();
  await expect(enquiry.getByRole('alert')).toContainText(
    'No forwarding service',
  );
  await button(enquiry, 'Mark as handled').click();
  await expect(button(enquiry, 'Mark as not handled')).toBeVisible();
  await expect(menuButton(page)).not.toHaveAccessibleName(
    /something awaits you/,
  );
  await page.getByLabel('Show only those to answer').check();
  await expect(enquiry).toBeHidden();

  await adminLink(page, 'Members').click();
  const csv = await savedFile(page, 'Export as CSV', 'members.csv');
  expect(String(csv)).toContain(
    '"Sample Administrator","admin@example.org","Administrator"',
  );
  await adminLink(page, 'Overview').click();
  await adminLink(page, 'Log').click();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText([
    'Sample Administrator exported the list of members.',
    'Sample Administrator marked a contact message as handled.',
  ]);
});

test('a newcomer waits for approval, and a suspension bites in their open chat', async ({
  page: admin,
  newMember,
}) => {
  await logInAsAdmin(admin, '/admin/members');
  await button(admin, 'Require approval').click();
  await expect(admin.getByText('New members wait until')).toBeVisible();

  const { page, name, email } = await newMember({ path: '/meta' });
  await expect(page.getByText('Thank you for joining us.')).toBeVisible();
  await audit(page, 'waiting for approval');
  await expect(log(page)).toBeHidden();
  await confirm(admin, card(admin, name), 'Turn away');
  await expect(page.getByText('not able to accept your request')).toBeVisible();
  await expect(card(admin, name)).toContainText('Turned away');
  await button(card(admin, name), 'Approve').click();
  await say(page, 'Glad to be here');
  await expect(row(page, 'Glad to be here')).toBeVisible();

  await admin.getByLabel('Search by name or email').fill(email.slice(1, -5));
  await expect(admin.getByRole('article')).toHaveCount(1);
  await confirm(admin, card(admin, name), 'Suspend');
  await expect(page.getByText('Your membership is suspended.')).toBeVisible();
  await audit(page, 'suspended');
  await expect(log(page)).toBeHidden();

  await button(card(admin, name), 'Restore').click();
  await expect(row(page, 'Glad to be here')).toBeVisible();
  await expect(messageBox(page)).toBeEditable();

  await page.goto('/admin');
  await expect(
    page.getByText('This page is for editors and administrators.'),
  ).toBeVisible();
  await button(card(admin, name), 'Change role').click();
  await admin
    .getByRole('dialog')
    .getByLabel('Role')
    .selectOption('Administrator');
  await button(admin, 'Save').click();
  await expect(adminLink(page, 'Inbox')).toBeVisible();
});

test('a member reports a message and a post, and an administrator removes them @thorough', async ({
  page: admin,
  joinChat,
  room,
  site,
}) => {
  const [text, title] = [`Unkind ${unique()}`, unique()];
  const author = await absentMember({ site });
  await room.post(text, { uid: author.uid, sender: author.name });
  await author.callApi('PUT', `/api/posts/${title}`, {
    title,
    content: 'Unkind words.',
    editor: unique(),
  });
  const [{ page, name }] = await Promise.all([
    joinChat(),
    logInAsAdmin(admin, '/admin/reports'),
  ]);
  async function report(within) {
    await button(within, 'Report').click();
    await page.getByLabel('What is wrong with it?').fill('It is unkind.');
    await page.keyboard.press('Escape');
    await button(within, 'Report').click();
    await expect(page.getByLabel('What is wrong with it?')).toHaveValue(
      'It is unkind.',
    );
    await expect(button(page, 'Remove it now')).toBeHidden();
    await button(page, 'Send the report').click();
    await button(page, 'Done').click();
  }

  await report(row(page, text));
  await expect(card(admin, text)).toContainText(`A message by ${author.name}`);
  await expect(card(admin, text)).toContainText(
    new RegExp(`${name}.*It is unkind.`),
  );
  await confirm(admin, card(admin, text), 'Remove the message');
  await expect(row(page, text)).toBeHidden();

  await page.goto(`/posts/${title}`);
  await report(page);
  await card(admin, title).getByRole('link', { name: 'Read the post' }).click();
  await button(admin, 'Report or remove').click();
  await confirm(admin, admin, 'Remove it now');
  await expect(admin).toHaveURL('/blogs');
  expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);

  const begging = `Gift cards ${unique()}`;
  await room.post(begging, { uid: author.uid, sender: author.name });
  await Promise.all([page.goto('/meta'), admin.goto('/admin/reports')]);
  await report(row(page, begging));
  await confirm(admin, card(admin, begging), 'Suspend its writer');
  await expect(card(admin, begging)).toContainText('Its writer is suspended.');
  await expect(author.callApi('GET', '/api/profiles')).rejects.toThrow();
});
