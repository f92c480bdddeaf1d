import { database } from './backend';
import { button, drawn, log, row, rows, say, test } from './chat-screen';
import { holdRequests } from './database-line';
import { expect, menuButton } from './fixtures';
import { samplePicture } from './sample-picture';

const texts = (page) => rows(page).getByText(/^(Note|Fresh) \d+$/);
const series = (word: string, from: number, to: number) =>
  Array.from(
    { length: to - from + 1 },
    (_, index) => `${word} ${from + index}`,
  );

/** Scrolls, and gives the height on screen of a message before the page can respond. */
const scrollTo = (page, top: number, text: string) =>
  row(page, text).evaluate((element, to) => {
    element.closest('[role=log]').scrollTop = to;
    return element.getBoundingClientRect().y;
  }, top);

async function expectStill(page, text: string, y: number) {
  await drawn(page);
  const now = await row(page, text).boundingBox();
  expect(Math.abs(now.y - y)).toBeLessThanOrEqual(1);
}

test('older messages load on scrolling up, and nothing moves what is being read', async ({
  joinChat,
  room,
}) => {
  // An old picture has no stored size, so its row grows when it loads.
  const imageUrl = 'https://firebasestorage.googleapis.com/v0/b/old/o/slow';
  await room.fill(200, (number) => (number === 49 ? { imageUrl } : {}));
  const { page } = await joinChat();
  const { buffer } = await samplePicture();
  await page.route(imageUrl, (route) => route.fulfill({ body: buffer }));
  const releasePicture = await holdRequests(page, imageUrl);
  await expect(texts(page)).toHaveText(series('Note', 151, 200));
  await expect(row(page, 'Note 200')).toBeInViewport();

  let y: number;
  for (const first of [151, 101, 51]) {
    y = await scrollTo(page, 0, `Note ${first}`);
    await expect(rows(page)).toHaveCount(251 - first);
    await expectStill(page, `Note ${first}`, y);
  }
  await expect(button(page, 'Latest')).toBeVisible();
  await expect(log(page)).toHaveAttribute('aria-live', 'off');

  releasePicture();
  await expect(
    log(page).getByRole('img', { name: /^Picture/ }),
  ).toHaveJSProperty('naturalHeight', 300);
  await expectStill(page, 'Note 51', y);

  await room.post('Fresh 1');
  await room.messages.update({
    'note3/likes/someone': true,
    'note4/text': 'Now\nmuch\nlonger',
    'note4/editedAt': Date.now(),
    note5: null,
    note160: null,
  });
  await expect(row(page, 'Note 3').getByLabel('1 like')).toBeVisible();
  await expect(row(page, 'Now much longer')).toContainText('edited');
  await expect(texts(page)).toHaveText([
    ...series('Note', 1, 3),
    ...series('Note', 6, 159),
    ...series('Note', 161, 200),
    'Fresh 1',
  ]);
  await expectStill(page, 'Note 51', y);

  await button(page, 'Latest (1 unread)').click();
  await expect(row(page, 'Fresh 1')).toBeInViewport();
  await expect(log(page)).toHaveAttribute('aria-live', 'polite');

  await scrollTo(page, 0, 'Note 1');
  await expect(button(page, 'Latest')).toBeVisible();
  await expect(button(page, 'Show older messages')).toBeHidden();
  await say(page, 'My own');
  await expect(row(page, 'My own')).toBeInViewport();
});

test('a busy room loses nothing, and a message or a like draws only its own row @thorough', async ({
  joinChat,
  room,
}) => {
  await room.fill(5);
  const { page } = await joinChat();
  await Promise.all(series('Fresh', 1, 120).map((text) => room.post(text)));
  await expect(texts(page)).toHaveText([
    ...series('Note', 1, 5),
    ...series('Fresh', 1, 120),
  ]);
  await log(page).evaluate((list) => (list.scrollTop = list.scrollHeight));
  await expect(button(page, /^Latest/)).toBeHidden();

  // React gives an element a new props object each time that it renders it.
  const seen = await page.evaluateHandle(() => new WeakSet());
  const renderedSince = () =>
    rows(page).evaluateAll(
      (all, known) =>
        all.flatMap((element) => {
          const [, props] = Object.entries(element).find(([key]) =>
            key.startsWith('__reactProps$'),
          );
          if (known.has(props)) return [];
          known.add(props);
          return element.querySelector('.typed').textContent;
        }),
      seen,
    );
  expect(await renderedSince()).toHaveLength(125);

  await room.messages.child('note2/likes/someone').set(true);
  await expect(row(page, 'Note 2').getByLabel('1 like')).toBeVisible();
  expect(await renderedSince()).toEqual(['Note 2']);

  await room.post('One more');
  await expect(row(page, 'One more')).toBeVisible();
  expect(await renderedSince()).toEqual(['One more']);

  await say(page, 'My own');
  await expect(row(page, 'My own')).toContainText('Sent');
  expect(await renderedSince()).toEqual(['My own']);
});

test('a reply quotes its original, follows its changes, and leads back to it', async ({
  joinChat,
  room,
}) => {
  await room.fill(120, (number) =>
    number === 119 ? { replyTo: 'note7' } : {},
  );
  const { page } = await joinChat();
  await button(row(page, 'Note 120'), 'Reply').click();
  await page.keyboard.type('Quite so\n');
  const reply = row(page, 'Quite so');
  await expect(reply).toContainText('Sent');
  await expect(reply).toContainText('Sample Correspondent: Note 120');
  await expect(button(page, 'Cancel the reply')).toBeHidden();
  expect((await room.stored()).at(-1).replyTo).toBe('note120');

  await room.messages.child('note120/text').set('Reworded');
  await expect(reply).toContainText('Reworded');
  await room.messages.child('note120').remove();
  await expect(reply).toContainText('A deleted message');

  await expect(row(page, 'Note 7')).toHaveCount(0);
  await button(row(page, 'Note 119'), /^In reply to/).click();
  await expect(row(page, 'Note 7')).toBeFocused();
  await expect(row(page, 'Note 7')).toBeInViewport();
});

test('days are separated in the reader’s zone, and the unread are marked in the bar and the list @thorough', async ({
  joinChat,
  room,
  site,
}) => {
  for (const time of ['07:00', '09:00', '10:00'])
    await room.post(`At ${time}`, {
      timestamp: Date.parse(`2024-03-01T${time}Z`),
    });
  const { page, uid } = await joinChat({ timezoneId: 'America/Los_Angeles' });
  await expect(log(page)).toHaveText(
    /^Thursday, February 29, 2024.*At 07:00.*Friday, March 1, 2024(?!.*2024).*At 10:00/,
  );

  async function goTo(name: string) {
    await menuButton(page).click();
    await page
      .getByRole('navigation', { name: 'Members' })
      .getByRole('link', { name })
      .click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
  }
  const mark = database(site).ref(`chatState/${uid}/readUpTo`);
  await goTo('About');
  await expect
    .poll(async () => (await mark.get()).val())
    .toBe(Date.parse('2024-03-01T10:00Z'));
  await expect(menuButton(page)).toHaveAccessibleName('Menu');

  await room.fill(30);
  await expect(menuButton(page)).toHaveAccessibleName('Menu, unread messages');
  await goTo('Διαλεκτική');
  const line = log(page).getByText('Unread messages');
  const firstUnread = line.locator('+ article').getByText(/^(Note|Fresh)/);
  await expect(line).toBeInViewport();
  await expect(firstUnread).toHaveText('Note 1');
  await expect(row(page, 'Note 1')).toBeInViewport();
  // Opening the room is not reading to the end of it.
  await goTo('About');
  await expect(menuButton(page)).toHaveAccessibleName(/unread/);
  await goTo('Διαλεκτική');
  await button(page, /^Latest \(\d+ unread\)/).click();
  await expect(row(page, 'Note 30')).toBeInViewport();

  await goTo('About');
  await expect(menuButton(page)).toHaveAccessibleName('Menu');
  await goTo('Διαλεκτική');
  await expect(row(page, 'Note 30')).toBeInViewport();
  await expect(line).toBeHidden();
});
