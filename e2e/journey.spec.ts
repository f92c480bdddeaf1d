import { button, messageBox, row, rows, say } from './chat-screen';
import { rowHeading } from './directory-screen';
import { expect, logIn, menuButton, test } from './fixtures';
import { type Site, startSite } from './site-process';

let site: Site;
test.afterEach(() => site?.stop());

test('two people sign in and chat live, and it is all there after a restart', async ({
  newVisitor,
}) => {
  test.slow();
  site = await startSite();
  async function arrive(name: string, email: string) {
    const page = await newVisitor({ baseURL: site.url });
    await page.goto('/');
    await logIn(page, { name, email });
    return page;
  }
  const first = await arrive('Sample First', 'first@example.org');
  const second = await arrive('Sample Second', 'second@example.org');
  await expect(rowHeading(first, 'Sample Second')).toContainText('Online');

  for (const page of [first, second]) {
    await menuButton(page).click();
    await page.getByRole('link', { name: 'Διαλεκτική' }).click();
    await expect(page.getByText('Nobody has written yet.')).toBeVisible();
  }
  await say(first, 'Peace be with you');
  await expect(row(second, 'Peace be with you')).toContainText('Sample First');
  await messageBox(second).fill('And also with you');
  await button(second, 'Send').click();
  await expect(row(first, 'And also with you')).toContainText('Sample Second');

  await site.stop();
  await expect(first.getByText('Offline.')).toBeVisible();
  await say(first, 'Are you still there?');
  site = await startSite({ dataDir: site.dataDir, port: site.port });

  // The SDK waits ever longer between tries, unless the browser says that it is online.
  await first.context().setOffline(true);
  await first.context().setOffline(false);
  await second.reload();
  await expect(rows(second)).toHaveText([
    /Sample First.*Peace be with you/,
    /Sample Second.*And also with you/,
    /Sample First.*Are you still there\?/,
  ]);
});
