import { Document, Packer, Paragraph } from 'docx';
import { mp3 } from '@/testing/sounds';
import { audit } from './audit';
import { database } from './backend';
import { button } from './chat-screen';
import { holdRequests } from './database-line';
import { expect, test, unique } from './fixtures';
import { card, olderPost } from './posts';

test('a post gets topics, a recording and a time in its author’s zone, and an earlier version back', async ({
  newMember,
}) => {
  const [name, title, topic] = [`Sample ${unique()}`, unique(), unique()];
  const { page, uid } = await newMember({
    name,
    path: `/blogs/${name.replace(' ', '')}`,
    timezoneId: 'America/Chicago',
    locale: 'en-US',
  });
  const form = page.getByRole('dialog').first();
  const field = (name: string) =>
    form.getByRole('textbox', { name, exact: true });
  const press = (name: string) => button(page, name).click();
  const mine = card(page, title);

  const older = { time: 4e11, authorId: uid, format: 'markdown' };
  const archived = await olderPost({ ...older, content: 'No *excerpt*.' });
  await expect(card(page, archived)).toContainText('No excerpt.');

  await test.step('schedule it for a time that the clocks skip', async () => {
    await press('Create Blog');
    await field('Title').fill(title);
    await field('Content').fill('A lamp is lit.');
    await expect(field('Topics')).toBeHidden();
    await form.locator('summary').click();
    await field('Topics').fill(`${topic}, ${topic.toUpperCase()}`);
    await field('Topics').press('Enter');
    await field('Topics').fill('Never added');
    await form.getByLabel('Publish it later').check();
    await form.getByLabel('Date').fill('2090-03-12');
    await form.getByLabel('Time', { exact: true }).fill('02:30');
    await expect(form).toContainText(/skip.+3:30\sAM Central Daylight Time/);

    const answer = await holdRequests(page, '**/api/recordings/**');
    await form
      .locator('input[accept*=mp3]')
      .setInputFiles({ name: 'a.mp3', mimeType: 'audio/mpeg', buffer: mp3(1) });
    await press('Schedule');
    await expect(form.getByRole('alert')).toContainText(
      'not finished uploading',
    );
    answer();
    await expect(button(form, 'Remove recording')).toBeVisible();

    await page.reload();
    await expect(button(form, 'Remove recording')).toBeVisible();
    await expect(field('Content')).toHaveText('A lamp is lit.');
    await audit(page, 'the rarer parts of a post');
    await press('Schedule');
    await expect(mine.locator('time')).toHaveAttribute(
      'datetime',
      '2090-03-12T08:30:00.000Z',
    );
    expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);
  });

  await test.step('bring a version back, and undo that', async () => {
    await button(mine, 'Edit').click();
    await field('Content').fill('A candle is lit.');
    await press('Remove Never added');
    await press('Remove recording');
    await press('Schedule');
    await expect(mine).toContainText('candle');
    await button(mine, 'Edit').click();
    await field('Content').fill('A torch is lit.');
    await press('Earlier versions');
    await press('Compare version 1');
    await expect(page.locator('del')).toHaveText('torch');
    await expect(page.locator('ins')).toHaveText('lamp');
    await audit(page, 'a comparison of versions');
    await press('Bring this version back');
    await expect(field('Content')).toHaveText('A lamp is lit.');
    await expect(button(form, 'Remove Never added')).toBeVisible();
    await expect(button(form, 'Remove recording')).toBeVisible();
    await press('Undo that');
    await press('Yes');
    await expect(field('Content')).toHaveText('A torch is lit.');
    await press('Schedule');
    await expect(mine).toContainText('torch');
  });

  await test.step('publish it once it is overdue', async () => {
    const drafts = database().ref(`blogDrafts/${uid}`);
    const [id] = Object.keys((await drafts.get()).val());
    await drafts.child(id).update({ publishAt: '2020-01-01T12:00:00.000Z' });
    await expect(mine).toContainText(/Overdue.+still private/);
    await press('Publish now');
    await press('Yes');
    await expect(page.getByText('Your post is published.')).toBeVisible();
    await press('Create Blog');
    await form.locator('summary').click();
    await field('Topics').fill(topic.slice(0, 5).toUpperCase());
    await press(`Add ${topic}`);
    await expect(button(form, `Remove ${topic}`)).toBeVisible();
  });

  await test.step('a Word file asks before it replaces what is typed', async () => {
    const sections = [{ children: [new Paragraph('From Word.')] }];
    await field('Content').fill('Typed.');
    await form.locator('input[accept*=docx]').setInputFiles({
      name: 'Homily.docx',
      mimeType: 'application/octet-stream',
      buffer: await Packer.toBuffer(new Document({ sections })),
    });
    await expect(form).toContainText('Replace what is in the form?');
    await expect(field('Content')).toHaveText('Typed.');
    await press('Yes');
    await expect(field('Content')).toHaveText('From Word.');
    await expect(button(form, 'Undo that')).toBeVisible();
  });
});
