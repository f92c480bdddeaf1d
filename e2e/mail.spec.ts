import { logInAsAdmin } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect, test } from './fixtures';

test('an administrator sends a test and reads it in the local mailbox, and without a server is told how to get one', async ({
  page,
}) => {
  await logInAsAdmin(page, '/admin/mail');
  await button(page, 'Send me a test').click();
  await expect(page.getByText('has taken a test for')).toBeVisible();
  await audit(page, 'email, set up');

  await page.getByRole('link', { name: 'Read what it has caught' }).click();
  await page
    .getByRole('link', { name: 'A test from the website' })
    .first()
    .click();
  const email = page.getByTitle('The email').contentFrame();
  await expect(email.getByRole('heading')).toHaveText('Email works');

  await page.route('/api/admin/mail', (route) =>
    route.fulfill({ json: { server: null } }),
  );
  await page.goto('/admin');
  await page.getByRole('link', { name: 'How to set up email' }).click();
  await expect(
    page.getByRole('heading', { name: 'Email is not set up' }),
  ).toBeVisible();
  await audit(page, 'email, not set up');
});
