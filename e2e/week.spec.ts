import type { Page } from 'playwright/test';
import { SAMPLE_ADMIN } from '@/lib/platform/config/sample-admin';
import { absentMember } from './accounts';
import { audit } from './audit';
import { button, messageBox, say } from './chat-screen';
import { expect, menuButton } from './fixtures';
import { test } from './own-site';
import { publish } from './posts';

const CALL = 'https://example.org/call';
const SCREEN = { width: 360, height: 640 };
const IPHONE = {
  viewport: SCREEN,
  hasTouch: true,
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
};

const bottomBar = (page: Page) =>
  page.getByRole('navigation', { name: 'Shortcuts' });
const offer = (page: Page) =>
  page.getByRole('complementary', { name: 'Home Screen' });

async function expectClearOfBar(target) {
  await expect(target).toBeInViewport({ ratio: 1 });
  const { y, height } = await target.boundingBox();
  expect(y + height).toBeLessThanOrEqual(
    (await bottomBar(target.page()).boundingBox()).y,
  );
}

test('a member’s week fills as things happen, and a phone’s bottom bar leads on and covers nothing', async ({
  site,
  newMember,
}) => {
  const { page } = await newMember({ ...IPHONE, path: '/week' });
  const main = page.getByRole('main');
  const place = (name: string) =>
    bottomBar(page).getByRole('link', { name, exact: true });

  await expect(main.getByText('A quiet week.')).toBeVisible();
  await expect(offer(page)).toContainText('Add to Home Screen');
  await button(page, 'Don’t show this again').click();
  await page.reload();
  await expect(main.getByText('A quiet week.')).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await expect(place('This week')).toHaveAttribute('aria-current', 'page');

  const admin = await absentMember({ ...SAMPLE_ADMIN, site });
  const [start, end] = [0, 1].map((hours) =>
    new Date(Date.now() + hours * 3_600_000).toISOString(),
  );
  await admin.callApi('PUT', '/api/admin/events/vespers', {
    title: 'Sample Vespers',
    date: start.slice(0, 10),
    startTime: start.slice(11, 16),
    endTime: end.slice(11, 16),
    zone: 'UTC',
    repeat: 'once',
    online: true,
    joinUrl: CALL,
    membersOnly: true,
  });
  await publish(admin, { title: 'A sample homily' });
  await admin.callApi('PUT', '/api/admin/announcements/feast', {
    title: 'A sample feast',
    content: 'Bring a dish.',
    to: 'members',
  });
  await expect(main.getByRole('link', { name: 'Join now' })).toHaveAttribute(
    'href',
    CALL,
  );
  await expect(main.getByText('A sample homily')).toBeVisible();
  await expect(main.getByText('Bring a dish.')).toHaveCount(1);
  await expect(place('Notices, 1 unread')).toBeVisible();

  const { page: desk } = await newMember({ ...SAMPLE_ADMIN, path: '/meta' });
  await say(desk, 'Peace to all');
  await expect(place('Chat, unread')).toBeVisible();
  await expect(main.getByText('1 unread message')).toBeVisible();
  await audit(page, 'This week');

  await page.setViewportSize({ width: 320, height: 640 });
  await menuButton(page).click();
  await button(page, 'Logout').focus();
  await expectClearOfBar(button(page, 'Logout'));
  await page.keyboard.press('Escape');
  await page.evaluate(() => scrollTo(0, 1e6));
  await expectClearOfBar(
    page.getByRole('contentinfo').getByRole('link').last(),
  );
  await page.emulateMedia({ media: 'print' });
  await expect(bottomBar(page)).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await place('Chat, unread').tap();
  await expectClearOfBar(button(page, 'Send'));
  // What a keyboard leaves of a tall phone.
  await messageBox(page).tap();
  await page.setViewportSize({ width: 320, height: 440 });
  await expect(bottomBar(page)).toBeHidden();
  await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(SCREEN);
  await expect(bottomBar(page)).toBeVisible();

  await test.step('a wide screen has the bell and the menu instead', async () => {
    await expect(bottomBar(desk)).toBeHidden();
    await expect(
      desk.getByRole('banner').getByRole('link', { name: 'Notices' }),
    ).toHaveAttribute('href', '/notices');
    await desk.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), {
          prompt: async () => (window['prompted'] = true),
        }),
      ),
    );
    await menuButton(desk).click();
    await desk.getByRole('link', { name: 'This week' }).click();
    await expect(desk.getByText('A sample homily')).toBeVisible();
    await button(offer(desk), 'Install').click();
    expect(await desk.evaluate(() => window['prompted'])).toBe(true);
    await expect(offer(desk)).toBeHidden();

    await desk.setViewportSize(SCREEN);
    await desk.goto('/admin/facts/community');
    await expectClearOfBar(button(desk, 'Save'));
    await desk.goto('/admin/pages/edit?page=about');
    await desk.getByRole('textbox', { name: 'Text', exact: true }).click();
    await expectClearOfBar(button(desk, 'Bold'));
  });

  await test.step('the installed app offers no installing, and has no dead end', async () => {
    await page.addInitScript(() => {
      Object.assign(navigator, { standalone: true });
      localStorage.removeItem('installAnswered');
    });
    await page.goto('/week', { waitUntil: 'networkidle' });
    await expect(main.getByText('A sample homily')).toBeVisible();
    await expect(offer(page)).toBeHidden();
    await main.getByRole('link', { name: 'All posts' }).click();
    const apart = page.waitForEvent('popup');
    await main.locator('a[href$="/feed.xml"]').click();
    await (await apart).close();
    await expect(page).toHaveURL('/blogs');
    await menuButton(page).click();
    await button(page, 'Back').click();
    await expect(page).toHaveURL('/week');
  });
});
