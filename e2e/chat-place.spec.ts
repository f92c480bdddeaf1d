import { database } from './backend';
import { button, drawn, log, row, rows, say, test } from './chat-screen';
import { databaseLine } from './database-line';
import { expect, menuButton } from './fixtures';

const PHONE = { viewport: { width: 360, height: 740 } };

const line = (page) => log(page).getByText('Unread messages');
const firstUnread = (page) => line(page).locator('+ article .typed');

const setHidden = (page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** The number of the last note that is wholly on the screen. */
const lastInSight = (page) =>
  log(page).evaluate((list) => {
    const { bottom } = list.getBoundingClientRect();
    const last = [...list.querySelectorAll('article')].findLast(
      (each) => each.getBoundingClientRect().bottom <= bottom + 0.5,
    );
    return Number(
      /Note (\d+)/.exec(last.querySelector('.typed').textContent)[1],
    );
  });

/** Hiding the page saves the mark. */
async function expectMark(page, site, uid: string, number: number) {
  await setHidden(page, true);
  await setHidden(page, false);
  const stored = async (path) => (await database(site).ref(path).get()).val();
  await expect
    .poll(() => stored(`chatState/${uid}/readUpTo`))
    .toBe(await stored(`messages/note${number}/timestamp`));
}

async function expectAtFirstOf(page, total: number) {
  await expect(rows(page)).toHaveCount(total);
  await expect(firstUnread(page)).toHaveText('Note 1');
  await expect(line(page)).toBeInViewport();
  await expect(
    button(page, `Latest (${total - (await lastInSight(page))} unread)`),
  ).toBeVisible();
}

test('what comes while the tab is hidden stays unread, and the mark follows what is then seen @thorough', async ({
  joinChat,
  room,
  site,
}) => {
  const { page, uid } = await joinChat(PHONE);
  // Now the list runs on from the mark, so the notes, which are backdated, count as new.
  await page.reload();
  await expect(page.getByText('Nobody has written yet.')).toBeVisible();
  await setHidden(page, true);
  await room.post('Unseen', { timestamp: 2 });
  await room.fill(120);
  await expect(rows(page)).toHaveCount(121);
  await expect(button(page, 'Latest (121 unread)')).toBeVisible();
  await setHidden(page, false);
  await expect(firstUnread(page)).toHaveText('Unseen');
  await expect(line(page)).toBeInViewport();
  await expectMark(page, site, uid, await lastInSight(page));

  await row(page, 'Note 60').evaluate((element) => {
    element.closest('[role=log]').scrollTop += Math.ceil(
      element.getBoundingClientRect().bottom -
        element.closest('[role=log]').getBoundingClientRect().bottom +
        2,
    );
  });
  await expect(button(page, 'Latest (60 unread)')).toBeVisible();
  await button(row(page, 'Note 58'), 'Reply').click();
  await say(page, 'Quite so');
  await expect(
    page.getByText('Sent. Your message is at the end.'),
  ).toBeVisible();
  await expect(row(page, 'Note 58')).toBeInViewport();
  await expectMark(page, site, uid, 60);

  await page.goto('/about');
  await expect(menuButton(page)).toHaveAccessibleName(/unread/);
  await page.goto('/meta');
  await expect(firstUnread(page)).toHaveText('Note 61');
  await expect(line(page)).toBeInViewport();
});

test('a phone that wakes to 120 messages stops at the first @thorough', async ({
  joinChat,
  room,
}) => {
  const { page } = await joinChat(PHONE);
  const socket = await databaseLine(page);
  await page.reload();
  await expect(page.getByText('Nobody has written yet.')).toBeVisible();
  await socket.cut();
  await room.fill(120);
  socket.mend();
  await expectAtFirstOf(page, 120);
});

test('after any absence the chat opens at the first unread, with a way to either end', async ({
  joinChat,
  room,
  site,
}) => {
  const { page, uid } = await joinChat(PHONE);
  await page.goto('/about');
  await database(site).ref(`chatState/${uid}/readUpTo`).set(1);
  await room.fill(700);
  await page.goto('/meta');
  await expect(firstUnread(page)).toHaveText('Note 1');
  await expect(line(page)).toBeInViewport();
  await drawn(page);
  const read = await lastInSight(page);

  await button(page, /^Latest \(5\d\d\+ unread\)/).click();
  await expect(row(page, 'Note 700')).toBeInViewport();
  await expect(rows(page)).toHaveCount(50);
  await expectMark(page, site, uid, 700);

  await button(page, /^First unread/).click();
  await expect(firstUnread(page)).toHaveText(`Note ${read + 1}`);
  await expect(line(page)).toBeInViewport();
  await expectMark(page, site, uid, await lastInSight(page));
});
