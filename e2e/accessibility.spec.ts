import { unfold } from './admin-screen';
import { audit, auditDialog, auditPage } from './audit';
import { database } from './backend';
import { button, messageBox } from './chat-screen';
import { fillIn, RECEIVED, submit } from './contact-screen';
import { editProfile, rowHeading } from './directory-screen';
import { test } from './filled-site';
import { expect, menuButton, unique } from './fixtures';
import { samplePicture } from './sample-picture';

test.use({ hasTouch: true });
test.slow();

const expectAlert = (page) =>
  expect(page.getByRole('main').getByRole('alert').first()).toBeVisible();

test('what a visitor reads', async ({ page, filled: { code } }) => {
  await auditPage(page, '/blogs', 'On the lamp');
  await page.getByRole('link', { name: 'Read More' }).click();
  await expect(page.getByRole('dialog')).toContainText('Wick');
  await audit(page, 'a post in its dialog');

  for (const [path, shows] of [
    ['/posts/on-the-lamp', 'Wick'],
    ['/users/SampleMember', 'On the lamp'],
    ['/users/Nobody', 'User not found.'],
    ['/search?q=lamp', 'On the lamp'],
    ['/seminary/events', 'Sunday liturgy'],
    ['/seminary/events/liturgy', 'The link is for members.'],
    ['/clergy', 'Sample Parish'],
    [`/verify/${code}`, 'This credential is valid'],
    ['/verify/ABCD', 'Code'],
    ['/nowhere', '404'],
    ['/', 'Sunday liturgy'],
  ])
    await auditPage(page, path, shows);

  const { x, width } = await page
    .getByRole('article')
    .filter({ hasText: 'Sunday liturgy' })
    .boundingBox();
  expect(x + width / 2, 'the middle of a lone event').toBeCloseTo(640, 0);
});

test('a visitor’s forms, and the ways in @thorough', async ({ page }) => {
  await page.goto('/contact');
  await fillIn(page, [' ', 'visitor@example.org', ' ']);
  await submit(page).click();
  await expectAlert(page);
  await audit(page, 'a refused contact message');
  await fillIn(page, ['Sample Visitor', 'visitor@example.org', 'Peace.']);
  await submit(page).click();
  await expect(page.getByText(RECEIVED)).toBeVisible();
  await audit(page, 'a received contact message');

  await page.goto('/sign-in');
  await button(page, 'Continue').click();
  await expectAlert(page);
  await audit(page, 'a refused link');

  await auditPage(page, '/meta', 'This page is for members.');
  await auditDialog(page, 'Login', 'Sign in');
  await button(page.getByRole('banner'), 'Login').click();
  await button(page, 'Get a link by email instead').click();
  await expect(button(page, 'Send the link')).toBeVisible();
  await page.getByLabel('Email').fill(`${unique()}@example.org`);
  await button(page, 'Send the link').click();
  const link = page.getByRole('link', { name: 'Open the link for' });
  await expect(link).toBeVisible();
  await audit(page, 'a link that was sent');
  await link.click();
  await button(page, 'Continue').click();
  await button(page, 'Join').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await audit(page, 'a newcomer who gave no name');
});

test('the directory, the menu and the chat @thorough', async ({
  newMember,
  site,
  filled: { member },
}) => {
  const { page, name, uid } = await newMember({
    name: member.name,
    email: member.email,
  });
  await rowHeading(page, name).click();
  await audit(page, 'the directory');
  await editProfile(page, name);
  await page.getByLabel('Website').fill('not an address');
  await button(page, 'Save').click();
  await expectAlert(page);
  await audit(page, 'a refused profile');

  await auditPage(page, '/meta', 'And with you.');
  await auditDialog(page, '1 like: see who');
  await auditDialog(page, 'Delete');
  await auditDialog(page, 'Report');
  // The rules refuse a message until half a second after the last.
  await database(site)
    .ref(`chatState/${uid}/lastSent`)
    .set({ id: 'future', at: Date.now() + 3_600_000 });
  await messageBox(page).fill('Too soon');
  await button(page, 'Send').click();
  await expectAlert(page);
  await button(page, 'Reply').first().click();
  await page.locator('input[type=file]').setInputFiles(await samplePicture());
  await expect(page.getByRole('main').locator('img')).toBeVisible();
  await messageBox(page).fill('A reply');
  await audit(page, 'a refused message, and a reply with a picture');

  await menuButton(page).click();
  await button(page, 'Seminary').click();
  await audit(page, 'the menu');
});

test('a member’s posts, studies and account @thorough', async ({
  newMember,
  filled: { member },
}) => {
  const { page } = await newMember({ name: member.name, email: member.email });
  await auditPage(page, '/blogs/SampleMember', 'On the lamp');
  await auditDialog(page, 'Create Blog', 'Submit');
  await auditDialog(page, 'Delete');
  await button(page, 'Edit').click();
  const picture = await samplePicture();
  await page
    .locator('input[accept="image/*"]')
    .setInputFiles({ ...picture, buffer: Buffer.from('Only text') });
  await expect(page.getByText('The picture was not added.')).toBeVisible();
  await audit(page, 'a refused picture');
  await auditDialog(page, 'Preview');
  await page.keyboard.press('Escape');
  await auditPage(page, '/blogs/Another', 'You can only manage your own');

  await page.goto('/seminary/apply/ordination');
  await button(page, 'Send my application').click();
  await expectAlert(page);
  await audit(page, 'a refused application');
  await auditPage(page, '/seminary/apply/foundations', 'Application received');
  await auditPage(page, '/studies', 'Diploma in Ministry');
  await auditPage(page, '/account', 'Sample Parish');
  await auditDialog(page, 'Delete my account');
  await auditPage(
    page,
    '/admin',
    'This page is for editors and administrators.',
  );

  await page.route('**/api/studies', (route) => route.abort());
  await auditPage(page, '/studies', 'Try again');
});

test('the faculty’s screens and the registers @thorough', async ({
  newMember,
  filled: { admin, waiting, admitted },
}) => {
  const { page } = await newMember({ name: admin.name, email: admin.email });
  await auditPage(page, '/faculty', 'Sample Member');
  await auditPage(page, `/faculty/${waiting.id}`, 'To know.');
  await auditDialog(page, 'Decline', 'Send');
  await page.goto(`/faculty/${admitted.id}`);
  await auditDialog(page, 'Record a payment or waiver');
  await auditPage(page, '/admin/credentials', 'Diploma in Ministry');
  await auditDialog(page, 'Record an ordination or past award', 'Record it');
  await auditPage(page, '/admin/clergy', 'Sample Parish');
  await auditDialog(page, 'Add a member of the clergy', 'Save');

  const { code } = await admin.callApi('POST', '/api/admin/credentials', {
    id: unique().repeat(3),
    kind: 'award',
    holder: 'Sample Holder',
    award: 'Sample award',
    date: '2001-05-23',
    email: '',
  });
  await admin.callApi('PATCH', `/api/admin/credentials/${code}`, {
    revoked: true,
  });
  await auditPage(page, `/verify/${code}`, 'was revoked');
});

test('administration', async ({ newMember, filled: { admin } }) => {
  const { page } = await newMember({ name: admin.name, email: admin.email });
  await auditPage(page, '/admin', 'Messages to answer');
  await auditPage(page, '/admin/inbox', 'Not forwarded');
  await auditPage(page, '/admin/reports', 'It is too short.');
  await auditPage(page, '/admin/log', 'Sample Administrator');
  await auditPage(page, '/admin/members', 'Sample Member');
  await auditDialog(page, 'Change role');
  await auditPage(page, '/admin/events', 'Sunday liturgy');
  await auditDialog(page, 'New event', 'Save');
  await unfold(page);
  await auditDialog(page, 'Cancel one date');
  await page.goto('/posts/on-the-lamp');
  await auditDialog(page, 'Report or remove');
});
