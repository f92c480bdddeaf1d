import { blankPdf } from '@/testing/blank-pdf';
import { mp3 } from '@/testing/sounds';
import { loseAnswer } from './admin-screen';
import { audit } from './audit';
import { database } from './backend';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';

const link = (scope, name: string) =>
  scope.getByRole('link', { name, exact: true });

async function attach(page, opener: string, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, opener).click();
  await (
    await chooser
  ).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

async function submit(page, label: string) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const nextYear = new Date().getFullYear() + 1;

// A program's lessons are the whole site's.
test('a dean sets lessons and a class, and follows a student who reads, asks and types their work', async ({
  newMember,
  site,
}) => {
  test.slow();
  const { page: dean, uid } = await newMember({
    name: 'Sample Dean',
    path: '/faculty/lessons',
  });
  await database(site).ref(`members/${uid}/role`).set('faculty');
  const { page: student } = await newMember({
    path: '/seminary/apply/foundations',
    timezoneId: 'Asia/Tokyo',
  });
  const form = dean.getByRole('dialog');

  await test.step('the dean writes two lessons, and orders them', async () => {
    await button(dean, 'New lesson').click();
    await form.getByLabel('Title').fill('The light within');
    await submit(dean, 'Save');
    await button(dean, 'New lesson').click();
    await form.getByLabel('Title').fill('How to read');
    await form.locator('[contenteditable=true]').fill('Read it three times.');
    await button(form, 'The book list').click();
    await form.getByLabel('Book').selectOption({ index: 1 });
    await attach(dean, 'A file', 'Σοφία.pdf', await blankPdf(1));
    await expect(form.getByText('Σοφία.pdf')).toBeVisible();
    await attach(dean, 'Add an MP3 or M4A', 'talk.mp3', mp3(2));
    await expect(button(form, 'Remove the recording')).toBeVisible();
    await form.getByLabel('Due, in days').fill('7');
    await audit(dean, 'a lesson’s form');
    await submit(dean, 'Save');
    await button(dean, 'Move up: How to read').click();
    await expect(dean.getByRole('main').getByRole('listitem')).toContainText([
      'How to read',
      'The light within',
      'Written work',
    ]);
    await audit(dean, 'the lessons');
  });

  await test.step('a student is admitted, and put in a class that has begun', async () => {
    await student.getByLabel('Full name').fill('Sample Zoë');
    await student.getByLabel('Your background').fill('A reader.');
    await student.getByLabel('Why you are applying').fill('To know.');
    await student.getByRole('checkbox').check();
    await button(student, 'Send my application').click();
    await link(dean, 'Who needs me').click();
    await link(dean, 'Sample Zoë').click();
    await button(dean, 'Admit').click();
    await submit(dean, 'Send');

    await link(dean, 'Classes').click();
    await button(dean, 'New class').click();
    await form.getByLabel('Name').fill('Autumn class');
    await form.getByLabel('Start date').fill('2020-09-01');
    await form.getByLabel('Sample Zoë').check();
    await audit(dean, 'a class’s form');
    await submit(dean, 'Save');
    await button(dean, 'Add a meeting').click();
    await form.getByLabel('Date').fill('2090-03-05');
    await form.getByLabel('Starts').fill('18:00');
    await form.getByLabel('Ends').fill('19:00');
    await form.getByLabel('Joining link').fill('example.org/call');
    await submit(dean, 'Save');
    await audit(dean, 'the classes');
  });

  await test.step('the grid shows what is overdue, and the dean gives longer', async () => {
    await link(dean, 'Who needs me').click();
    await expect(dean.getByRole('row', { name: 'Sample Zoë' })).toContainText(
      '1 overdue',
    );
    await audit(dean, 'the grid');
    const saved = dean.waitForEvent('download');
    await button(dean, 'Export all as CSV: Foundations').click();
    expect((await saved).suggestedFilename()).toBe('students-foundations.csv');

    await student.goto('/studies');
    await expect(student.getByText('your time zone, Asia/Tokyo')).toBeVisible();
    await link(dean, 'Sample Zoë').click();
    await button(dean, 'Extend: How to read').click();
    await form.getByLabel('New date').fill(`${nextYear}-01-31`);
    await submit(dean, 'Save');
    await button(dean, 'Add a note').click();
    await form.getByLabel('Note').fill('Has been unwell.');
    await submit(dean, 'Save');
    await expect(
      student.getByText(`Due January 31, ${nextYear} (extended).`),
    ).toBeVisible();
    await expect(link(student, 'Join the call')).toHaveAttribute(
      'href',
      'https://example.org/call',
    );
    await audit(student, 'a student in a class');
  });

  await test.step('the student goes from one thing to the next', async () => {
    await link(student, 'Open the lesson').click();
    await expect(student.getByText('Read it three times.')).toBeVisible();
    await audit(student, 'a lesson');
    await student.getByRole('button', { name: 'Listen' }).click();
    await expect
      .poll(() =>
        student
          .locator('audio')
          .evaluate((audio: HTMLAudioElement) => audio.duration),
      )
      .toBeGreaterThan(1);
    await button(student, 'Mark as done').click();
    await link(student, 'Next: The light within').click();
    await expect(student.getByRole('heading', { level: 1 })).toHaveText(
      'The light within',
    );
    await button(student, 'Mark as done').click();
    await student.getByRole('link', { name: 'Next: Synopsis' }).click();

    await button(student, 'Type it here').click();
    await student
      .locator('[contenteditable=true]')
      .fill('The kingdom is within.');
    await loseAnswer(student, /\/writing\//);
    await button(student, 'Hand it in').click();
    await expect(student.getByRole('dialog').getByRole('alert')).toBeVisible();
    await submit(student, 'Hand it in');
    await expect(button(student, 'Read it (4 words)')).toHaveCount(1);
    await button(student, 'Write to the faculty').click();
    await student
      .getByRole('dialog')
      .getByLabel('Message')
      .fill('Is it long enough?');
    await submit(student, 'Send');
  });

  await test.step('the dean answers, with a grade and a marked-up file', async () => {
    await expect(dean.getByText('Is it long enough?')).toBeVisible();
    await audit(dean, 'a student’s record');
    await button(dean, 'Read it (4 words)').click();
    await expect(form).toContainText('The kingdom is within.');
    await dean.keyboard.press('Escape');
    await button(dean, 'Ask for a revision').click();
    await form.getByLabel('Feedback').fill('Say more.');
    await form.getByLabel('Grade').fill('B');
    const mark = async () =>
      attach(dean, 'Attach a marked-up file', 'marked.pdf', await blankPdf(1));
    await mark();
    await button(form, 'Cancel').click();
    await button(dean, 'Ask for a revision').click();
    await expect(form).toContainText('Attach “marked.pdf” again.');
    await mark();
    await submit(dean, 'Send');

    await expect(student.getByText('Grade: B')).toBeVisible();
    await expect(button(student, 'Download marked.pdf')).toBeVisible();
    await expect(student.getByText('Has been unwell.')).toHaveCount(0);
    await button(student, 'Revise what you typed').click();
    await expect(student.locator('[contenteditable=true]')).toHaveText(
      'The kingdom is within.',
    );
  });

  await test.step('the dean accepts it with a slip in the grade, and corrects that', async () => {
    await submit(student, 'Hand it in');
    await button(dean, 'Accept the work').click();
    await form.getByLabel('Grade').fill('F');
    await submit(dean, 'Send');
    await button(dean, 'Correct a grade').click();
    await form.getByLabel('The right grade').fill('A');
    await audit(dean, 'correcting a grade');
    await submit(dean, 'Save');
    await expect(student.getByText('Grade: A')).toBeVisible();
  });
});
