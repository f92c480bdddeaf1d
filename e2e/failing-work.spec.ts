import { card, confirm } from './admin-screen';
import { audit } from './audit';
import { database, firestore } from './backend';
import { button } from './chat-screen';
import { expect, menuButton } from './fixtures';
import { test } from './own-site';

test('an administrator hears of work that keeps failing, retries one piece and gives up another', async ({
  site,
  newMember,
}) => {
  const { page } = await newMember({
    email: 'admin@example.org',
    path: '/admin',
    viewport: { width: 360, height: 640 },
  });
  await expect(page.getByText('Nothing needs your attention.')).toBeVisible();
  const failing = (id: string, job: string, data: string) =>
    firestore(site)
      .doc(`jobs/${id}`)
      .set({
        job,
        data: JSON.stringify(data),
        at: Date.now(),
        tries: 3,
        problem: 'The service did not answer.',
        failingKey: id,
      });
  await Promise.all([
    firestore(site).doc('enquiries/a').set({
      name: 'Sample Visitor',
      email: 'a@example.org',
      message: 'Peace',
      receivedAt: 1,
    }),
    failing('forward-a', 'forward', 'a'),
    failing('line', 'log', 'dismissed a report'),
  ]);
  await database(site).ref('nudges/staff').set('again');
  await expect(menuButton(page)).toHaveAccessibleName(/something awaits you/);
  await page.getByRole('link', { name: /could not finish/ }).click();

  const forward = card(page, 'Forwarding the message from Sample Visitor');
  await button(forward, 'Retry').click();
  await expect(forward.getByRole('alert')).toHaveText(
    'It failed again. No forwarding service is set up.',
  );
  await expect(forward).toContainText('Tried 4 times');

  const line = card(page, 'Writing in the log');
  await expect(button(line, 'Give up')).toHaveCount(0);
  await button(line, 'Retry').click();
  await expect(page.getByText(/^Done: Writing in the log/)).toBeInViewport();
  await audit(page, 'work that keeps failing');

  await confirm(page, forward, 'Give up');
  await expect(
    page.getByText('The site has finished all its work.'),
  ).toBeVisible();
  await expect(menuButton(page)).toHaveAccessibleName('Menu');
});
