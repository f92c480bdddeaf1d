import { card, confirm, logInAsAdmin, loseAnswer } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect, unique } from './fixtures';
import { mailTo, waitForMail } from './mail';
import { test } from './own-site';

const heading = (page, name: string) =>
  expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();

test('a visitor follows without JavaScript, gets an announcement and leaves', async ({
  page: admin,
  newVisitor,
  newMember,
  site,
}) => {
  const [email, title] = [`${unique()}@example.net`, `Feast ${unique()}`];
  const visitor = await newVisitor({ javaScriptEnabled: false });
  const form = admin.getByRole('dialog', { name: 'New announcement' });
  const tomorrow = new Date(Date.now() + 86_400_000).toJSON().slice(0, 10);
  const banner = (page, name: string) =>
    page.getByRole('complementary', { name });

  async function write(words: string, to: string) {
    await button(admin, 'Write an announcement').click();
    await form.getByLabel('Title').fill(words);
    await form
      .getByRole('textbox', { name: 'Content' })
      .fill('Vespers is at six.');
    await form.getByLabel('Send it to').selectOption(to);
    await form.getByLabel('Also show it as a banner').check();
    await form.getByLabel('Last day').fill(tomorrow);
  }
  async function send() {
    await button(form, 'Send').click();
    await button(admin, 'Yes').click();
  }

  await test.step('follow', async () => {
    await visitor.goto('/');
    await visitor.getByRole('link', { name: 'Follow by email' }).click();
    const field = visitor.getByLabel('Your email address');
    await field.fill('sample@example');
    await field.press('Enter');
    await expect(visitor.getByRole('alert')).toContainText(
      'missing its ending',
    );
    await expect(field).toHaveValue('sample@example');
    await admin.goto(visitor.url());
    await audit(admin, 'following, refused');
    await field.fill(email);
    await field.press('Enter');
    await heading(visitor, 'Look in your email');
    const { links } = await waitForMail(email, /confirm/, site);
    await visitor.goto(links.find((link) => link.includes('/confirm')));
    await button(visitor, 'Confirm').click();
    await heading(visitor, 'You are following us');
  });

  await test.step('import', async () => {
    await logInAsAdmin(admin, '/admin/followers');
    await button(admin, 'Import a list').click();
    await admin.locator('[type=file]').setInputFiles({
      name: 'list.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(`Name;Email\nA;${email}\nB;b@example.net\nC;none`),
    });
    await button(admin, 'Import').click();
    await expect(admin.getByRole('dialog').getByRole('alert')).toContainText(
      'have agreed',
    );
    await admin.getByLabel('have agreed to get').check();
    await button(admin, 'Import').click();
    await expect(admin.getByRole('dialog')).toContainText(
      /1 follower was added.*already: 1.*Line 4: “none”/,
    );
    await admin.keyboard.press('Escape');
    await expect(admin.getByText('You have 2.')).toBeVisible();
    await audit(admin, 'followers');
    await confirm(admin, admin, 'Remove b@example.net');
    await expect(admin.getByText('You have 1.')).toBeVisible();
  });

  await test.step('announce, though the first answer is lost', async () => {
    await admin.goto('/admin/announcements');
    await write(title, 'Everyone');
    await expect(form).toContainText('It will be emailed to 2 people.');
    await button(form, 'Send me a test').click();
    await expect(form).toContainText('A test has been sent');
    await audit(admin, 'a new announcement');
    await loseAnswer(admin, /api\/admin\/announcements\/./);
    await send();
    await expect(form.getByRole('alert')).toContainText('could not be reached');
    await send();
    await expect(card(admin, title)).toContainText('Emailed to 2 people.');
    expect(mailTo(email, site)).toHaveLength(2);
  });

  await test.step('a banner for members shows to them alone', async () => {
    await write('Parish meeting', 'Members only');
    await send();
    await expect(card(admin, 'Parish meeting')).toContainText('as a banner');
    await audit(admin, 'announcements');
    const { page } = await newMember();
    await banner(page, 'For members').getByRole('link').click();
    await heading(page, 'Parish meeting');
    await audit(page, 'an announcement');
    await visitor.goto(page.url());
    expect(await visitor.content()).not.toContain('Parish meeting');
    await page.goto('/meta');
    await expect(page.getByText(title)).toBeHidden();

    await banner(visitor, 'Announcement').getByRole('link').click();
    await heading(visitor, title);
    await button(card(admin, title), 'Take down the banner').click();
    await expect(banner(admin, 'Announcement')).toBeHidden();
    await visitor.reload();
    await expect(banner(visitor, 'Announcement')).toBeHidden();
  });

  await test.step('leave, and undo it', async () => {
    const { links } = await waitForMail(email, /Vespers/, site);
    await visitor.goto(links.find((link) => link.includes('/leave')));
    await button(visitor, 'Unsubscribe').click();
    await heading(visitor, 'You are unsubscribed');
    await button(visitor, 'Subscribe again').click();
    await heading(visitor, 'You are subscribed');
  });
});
