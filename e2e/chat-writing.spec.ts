import { absentMember } from './accounts';
import { button, log, messageBox, row, rows, say, test } from './chat-screen';
import { holdRequests } from './database-line';
import { expect, expectNoSidewaysScroll, unique } from './fixtures';

test('a message is written, edited and deleted, live, by its author alone', async ({
  joinChat,
  room,
}) => {
  const { page, name, uid } = await joinChat({ timezoneId: 'Asia/Tokyo' });
  const { page: reader } = await joinChat();
  const box = messageBox(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Διαλεκτική',
  );

  await box.fill('   ');
  await box.press('Enter');
  await box.fill('Peace');
  await box.press('Shift+Enter');
  await box.pressSequentially('to all');
  await box.press('Enter');
  await expect(box).toBeEmpty();
  await expect(rows(reader)).toHaveCount(1);
  await expect(rows(reader).getByText('Peace')).toHaveJSProperty(
    'innerText',
    'Peace\nto all',
  );
  await expect(rows(reader)).toContainText(name);
  await expect(rows(reader).locator('[data-avatar]')).toHaveText('S');
  const [stored] = await room.stored();
  expect(stored).toMatchObject({ text: 'Peace\nto all', sender: name, uid });
  await expect(rows(page).locator('time')).toHaveText(
    new Date(stored.timestamp).toLocaleTimeString('en-US', {
      timeStyle: 'short',
      timeZone: 'Asia/Tokyo',
    }),
  );
  await expect(button(reader, /^(Edit|Delete)$/)).toHaveCount(0);

  await box.fill('A thought set aside');
  await button(page, 'Edit').click();
  await expect(box).toBeFocused();
  await expect(box).toHaveValue('Peace\nto all');
  await page.keyboard.type(' of you');
  await box.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Discard your changes');
  await button(page, 'Yes').click();
  await expect(box).toHaveValue('A thought set aside');
  await expect(rows(reader)).not.toContainText('edited');

  await button(page, 'Edit').click();
  await box.clear();
  await button(page, 'Update').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'A message cannot be empty.',
  );
  await box.fill('Peace\nto all here');
  await button(page, 'Update').click();
  await expect(row(reader, 'Peace to all here')).toContainText('edited');
  await expect(box).toHaveValue('A thought set aside');
  await expect(button(page, 'Send')).toBeVisible();

  const question = page.getByRole('dialog', { name: 'Are you sure?' });
  await button(page, 'Delete').click();
  await expect(question).toContainText(
    'Do you really want to delete this message?',
  );
  await button(question, 'No').click();
  await expect(button(page, 'Delete')).toBeFocused();
  expect(await room.stored()).toHaveLength(1);
  await button(page, 'Delete').click();
  await button(question, 'Yes').click();
  await expect(rows(reader)).toHaveCount(0);
  await expect(question).toBeHidden();
});

test('the box waits for an input method, holds a long text, and keeps its draft @thorough', async ({
  joinChat,
  room,
}) => {
  await room.post('A question');
  const { page } = await joinChat();
  const box = messageBox(page);

  await page
    .getByRole('link', { name: 'Skip to the message box' })
    .press('Enter');
  await expect(box).toBeFocused();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', {
    text: 'へいわ',
    selectionStart: 3,
    selectionEnd: 3,
  });
  const enter = { type: 'rawKeyDown', key: 'Enter' } as const;
  await input.send('Input.dispatchKeyEvent', {
    ...enter,
    windowsVirtualKeyCode: 13,
  });
  await input.send('Input.insertText', { text: '平和' });
  // Safari's order: the composition ends, and then its Enter arrives.
  await input.send('Input.dispatchKeyEvent', {
    ...enter,
    windowsVirtualKeyCode: 229,
  });
  await expect(box).toHaveValue('平和');

  await button(page, 'Reply').click();
  await page.reload();
  await expect(box).toHaveValue('平和');
  await expect(button(page, /^In reply to .*A question/)).toBeVisible();
  await button(page, 'Cancel the reply').click();

  await box.fill('a'.repeat(4001));
  await expect(page.getByText('4,001 of 4,000 characters')).toBeVisible();
  await box.press('Enter');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'A message can be at most 4,000 characters.',
  );
  await box.press('Backspace');
  await box.press('Enter');
  await expect(rows(page).last()).toContainText('Sent');
  expect((await room.stored()).map(({ text }) => text)).toEqual([
    'A question',
    'a'.repeat(4000),
  ]);
  await page.reload();
  await expect(box).toBeEmpty();
});

test('two tabs share one box, so neither holds what the other has sent @thorough', async ({
  newMember,
}) => {
  const { page } = await newMember({ path: '/meta' });
  const text = unique();
  await messageBox(page).fill(text);
  const other = await page.context().newPage();
  await other.goto('/meta');
  await expect(messageBox(other)).toHaveValue(text);
  await button(page, 'Send').click();
  await expect(messageBox(other)).toBeEmpty();
});

test('an edit is kept when its message is deleted elsewhere @thorough', async ({
  joinChat,
  room,
}) => {
  const { page } = await joinChat();
  await say(page, 'First try');
  await button(page, 'Edit').click();
  await messageBox(page).fill('Second try');
  await room.messages.remove();
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Update').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'It may have been deleted.',
  );
  expect(await room.stored()).toEqual([]);
  await button(page, 'Send as a new message').click();
  await expect(row(page, 'Second try')).toContainText('Sent');
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
});

test('on a 320 px phone Return adds a line, and awkward text stays in its place', async ({
  joinChat,
  room,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const hebrew = 'שלום to all!';
  await room.post('w'.repeat(3000), { sender: 'N'.repeat(80) });
  await room.post(markup);
  await room.post(hebrew);
  await room.post('See example.org/a?b=1, not javascript:alert(1)');
  const { page } = await joinChat({
    viewport: { width: 320, height: 640 },
    hasTouch: true,
    isMobile: true,
  });

  await expect(row(page, markup)).toBeVisible();
  await expect(log(page).locator('img')).toHaveCount(0);
  await expect(log(page).getByRole('link')).toHaveAttribute(
    'href',
    'https://example.org/a?b=1',
  );
  const [first, last] = await page.getByText(hebrew).evaluate((paragraph) =>
    [0, paragraph.textContent.length - 1].map((index) => {
      const range = new Range();
      range.setStart(paragraph.firstChild, index);
      range.setEnd(paragraph.firstChild, index + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(first).toBeGreaterThan(last);

  // What a keyboard leaves of the screen.
  await page.setViewportSize({ width: 320, height: 300 });
  await messageBox(page).tap();
  await page.keyboard.type('Peace\nbe with you');
  await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
  await button(page, 'Send').tap();
  await expect(row(page, 'Peace be with you')).toContainText('Sent');
  await expect(page.getByText('be with you')).toBeInViewport();
  await expect(messageBox(page)).toBeFocused();
  expect((await room.stored()).slice(4)).toMatchObject([
    { text: 'Peace\nbe with you' },
  ]);
  await expectNoSidewaysScroll(page);
  expect(
    await log(page).evaluate((list) => list.scrollWidth - list.clientWidth),
  ).toBe(0);
});

test('likes are counted live, and the Likers dialog names who it can', async ({
  joinChat,
  room,
  site,
}) => {
  await room.fill(1);
  const liker = await absentMember({ site });
  const { page, name, uid } = await joinChat();
  const dialog = page.getByRole('dialog', { name: 'Likers' });
  const likers = dialog.getByRole('listitem');
  const like = button(page, 'Like');
  const count = button(page, /see who$/);

  await count.click();
  await expect(dialog).toContainText('No likers yet');
  const release = await holdRequests(page, /\/api\/profiles\//);
  await room.messages.child(`note1/likes/${liker.uid}`).set(true);
  await expect(likers).toHaveText(['Loading...']);
  release();
  await expect(likers).toContainText([liker.name]);
  await liker.callApi('PATCH', '/api/profile', { displayName: 'Sample Pen' });
  await expect(likers).toContainText(['Sample Pen']);
  await room.messages.child('note1/likes/departed').set(true);
  await expect(likers.getByText('Anonymous')).toBeVisible();
  await button(dialog, 'Close').click();
  await expect(count).toBeFocused();
  await expect(count).toHaveText('2');

  const storedLike = async () => (await room.stored())[0].likes[uid];
  await like.press('Space');
  await expect(like).toHaveAttribute('aria-pressed', 'true');
  await expect(count).toHaveText('3');
  await expect.poll(storedLike).toBe(true);
  await count.click();
  await expect(likers.getByText(name)).toBeVisible();
  await page.keyboard.press('Escape');
  await like.click();
  await expect(count).toHaveText('2');
  await expect.poll(storedLike).toBeUndefined();
});

test('a pen name replaces the old one on messages and quotations, live', async ({
  joinChat,
  room,
  site,
}) => {
  const { uid, name, callApi } = await absentMember({ site });
  await room.fill(2, (number) =>
    number === 1 ? { uid, sender: name } : { replyTo: 'note1' },
  );
  const { page } = await joinChat();
  await expect(rows(page)).toContainText([name, `${name}: Note 1`]);
  await callApi('PATCH', '/api/profile', { displayName: 'Sample Pen' });
  await expect(rows(page)).toContainText(['Sample Pen', 'Sample Pen: Note 1']);
  expect(JSON.stringify(await room.stored())).not.toContain(name);
});
