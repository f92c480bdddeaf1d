import { readFileSync } from 'node:fs';
import { SHIPPED } from '@/lib/platform/content/content';
import { blankPdf } from '@/testing/blank-pdf';
import { contentsOf } from '@/testing/pdf-contents';
import { confirm } from './admin-screen';
import { audit } from './audit';
import { database } from './backend';
import {
  expect,
  expectNoSidewaysScroll,
  logIn,
  logOut,
  menuButton,
  unique,
} from './fixtures';
import { test } from './own-site';

const { programs } = SHIPPED;
const { degreeStatement } = SHIPPED.seminary;

const button = (scope, name: string) =>
  scope.getByRole('button', { name, exact: true });
const link = (scope, name: string) =>
  scope.getByRole('link', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function expectTurn(page, mine: boolean) {
  await expect(menuButton(page)).toHaveAccessibleName(
    mine ? 'Menu, something awaits you' : 'Menu',
  );
}

async function followMark(page, entry: string) {
  await expectTurn(page, true);
  await menuButton(page).click();
  await link(page, `${entry} Your turn`).click();
}

async function decide(page, decision: string, words?: string) {
  await button(page, decision).click();
  const dialog = page.getByRole('dialog');
  if (words) await dialog.getByRole('textbox').first().fill(words);
  else await audit(page, decision);
  await dialog.getByRole('button', { name: /^(Send|Confirm|Yes)$/ }).click();
  await expect(dialog).toBeHidden();
}

async function choose(page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Choose (a|another) file$/ }).click();
  await (await chooser).setFiles({ name, buffer, mimeType: 'application/pdf' });
}

async function downloaded(page, name: string) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

// The faculty's queue, and so their mark in the bar, is the whole site's.
test('a visitor applies, revises and is certified, and a stranger verifies it and later sees it revoked', async ({
  newMember,
  newVisitor,
  site,
}) => {
  test.slow();
  const HOLDER = 'Sample Zoë Σοφία Ⲑⲱⲙⲁⲥ';
  const applicant = {
    name: 'Sample Student',
    email: `${unique()}@example.org`,
  };
  const student = await newVisitor({
    viewport: { width: 360, height: 740 },
  });
  const stranger = await newVisitor({ javaScriptEnabled: false });
  const { page: teacher, uid } = await newMember({
    name: 'Sample Teacher',
    path: '/faculty',
  });
  const appoint = (role: string) =>
    database(site).ref(`members/${uid}/role`).set(role);
  const history = student.getByRole('list', { name: 'What has happened' });
  const year = new RegExp(String(new Date().getFullYear()));

  await test.step('the terms come before any question', async () => {
    await expect(
      teacher.getByText('This page is for the faculty.'),
    ).toBeVisible();
    await appoint('faculty');
    await expect(teacher.getByText('Nobody is waiting')).toBeVisible();

    await student.goto('/seminary/foundations');
    await link(student, 'Apply for Foundations').click();
    await expect(heading(student)).toHaveText('Apply for Foundations');
    for (const term of ['6–9 pages', '$300.00', degreeStatement])
      await expect(student.getByRole('main')).toContainText(term);
    await expect(student.getByRole('textbox')).toHaveCount(0);
  });

  await test.step('the applicant leaves, comes back and sends', async () => {
    await logIn(student, applicant);
    await student.getByLabel('Full name').fill(HOLDER);
    await student
      .getByLabel('Your background')
      .fill('A reader of <i>Thomas</i>.');
    await button(student, 'Save and finish later').click();
    await expect(student.getByText('Saved. Come back')).toBeInViewport();
    await link(student.getByRole('contentinfo'), 'Privacy').click();
    await expect(student).toHaveURL('/privacy');
    await student.goBack();
    await expect(student.getByLabel('Full name')).toHaveValue(HOLDER);
    await logOut(student);
    await student.evaluate(() => localStorage.clear());
    await student.goto('/studies');
    await logIn(student, applicant);
    await link(student, 'Finish the application').click();
    await expect(student.getByLabel('Full name')).toHaveValue(HOLDER);

    await button(student, 'Send my application').click();
    await expect(student.getByRole('main').getByRole('alert')).toContainText(
      'Tell us why you are applying.',
    );
    await expectTurn(teacher, false);
    await student.getByLabel('Why you are applying').fill('To know.');
    await student.getByRole('checkbox').check();
    await button(student, 'Send my application').click();
    await expect(student.getByText('Application received on')).toContainText(
      year,
    );
    await expectTurn(student, false);
  });

  await test.step('a declined applicant reads why, and applies again', async () => {
    await followMark(teacher, 'Faculty');
    await link(teacher, HOLDER).click();
    await decide(teacher, 'Decline', 'Say more of your reading.');
    await expect(teacher.getByText('is on the record')).toBeInViewport();
    await expect(
      student.getByText('Say more of your reading.'),
    ).toBeInViewport();
    await expect(student.getByRole('textbox')).toHaveCount(0);
    await button(student, 'Apply again').click();
    await student.getByRole('checkbox').check();
    await button(student, 'Send my application').click();
  });

  await test.step('the faculty admit, with none of a refusal that they thought better of', async () => {
    const message = teacher.getByRole('textbox');
    await button(teacher, 'Decline').click();
    await message.fill('Not this year.');
    for (const [decision, kept] of [
      ['Admit', ''],
      ['Decline', 'Not this year.'],
    ]) {
      await button(teacher, 'Cancel').click();
      await button(teacher, decision).click();
      await expect(message).toHaveValue(kept);
    }
    await button(teacher, 'Cancel').click();
    await expect(
      teacher.getByText('A reader of <i>Thomas</i>.').first(),
    ).toBeVisible();
    await decide(teacher, 'Admit', 'Welcome.');
    await expectTurn(teacher, false);
    await followMark(student, 'My Studies');
    await expect(history).toContainText('Welcome.');
    await expect(student.getByText('Tuition of $300.00: due.')).toBeVisible();
  });

  await test.step('a false file is refused, and a short one is taken with a warning', async () => {
    const refusal = student.getByText('is named as a PDF, but is not one');
    await choose(student, 'notes.pdf', Buffer.from('Only text'));
    await button(student, 'Hand it in').click();
    await expect(refusal).toBeVisible();
    await audit(student, 'a refused file');

    const short = await blankPdf(2);
    await choose(student, 'Σύνοψις.pdf', short);
    await expect(refusal).toBeHidden();
    await student.route(
      '**/work/*',
      async (route) => {
        await expect(student.getByRole('progressbar')).toBeVisible();
        await route.continue();
      },
      { times: 1 },
    );
    await button(student, 'Hand it in').click();
    await expect(history).toContainText('This PDF has 2 pages');
    await expect(history.getByRole('listitem').first()).toContainText(year);
    await expectTurn(student, false);
    await expectTurn(teacher, true);
    expect(await downloaded(teacher, 'Download Σύνοψις.pdf')).toEqual(short);
  });

  await test.step('a revision is asked for, and accepted', async () => {
    await decide(teacher, 'Ask for a revision', 'Say more of Sophia.');
    await expectTurn(teacher, false);
    await expectTurn(student, true);
    await expect(history).toContainText('Say more of Sophia.');
    await choose(student, 'revised.pdf', await blankPdf(7));
    await button(student, 'Hand it in').click();
    await decide(teacher, 'Accept the work', 'Well argued.');
    await button(teacher, 'Record a payment or waiver').click();
    await teacher.getByLabel('Kind').selectOption('Waiver');
    await button(teacher, 'Record it').click();
    await expect(
      teacher.getByText('Tuition of $300.00: waived.'),
    ).toBeVisible();
  });

  const code = await test.step('the certificate is issued', async () => {
    await decide(teacher, 'Issue the certificate');
    await expectTurn(teacher, false);
    await expect(button(teacher, 'Download the certificate')).toBeVisible();
    const { text } = await contentsOf(
      await downloaded(student, 'Download the certificate'),
    );
    expect(text).toContain(
      `${HOLDER} has been awarded the ${programs[0].award}`,
    );
    await expectNoSidewaysScroll(student);
    return /(\w{4}-){3}\w{4}/.exec(text)[0];
  });

  await test.step('the record prints without the controls', async () => {
    // Nothing could close the browser's own print dialog.
    await student.evaluate(() => {
      window.print = () => void (document.body.dataset.printed = 'yes');
    });
    await button(student, 'Print my record').click();
    await expect(student.locator('body')).toHaveAttribute('data-printed');
    await student.emulateMedia({ media: 'print' });
    for (const words of [
      `The record of ${HOLDER}`,
      code,
      'Say more of Sophia.',
      'Work accepted',
      degreeStatement,
    ])
      await expect(student.getByText(words)).toBeVisible();
    await expect(student.getByRole('button')).toHaveCount(0);
    await student.emulateMedia({ media: 'screen' });
  });

  await test.step('a stranger verifies it, before and after it is revoked', async () => {
    await stranger.goto('/verify');
    await stranger
      .getByLabel('Code')
      .fill(` ${code.toLowerCase().replaceAll('-', ' ')}`);
    await button(stranger, 'Verify').click();
    await expect(stranger).toHaveURL(`/verify/${code}`);
    await expect(heading(stranger)).toHaveText('This credential is valid');
    for (const fact of [HOLDER, programs[0].award, year, degreeStatement])
      await expect(stranger.getByRole('main')).toContainText(fact);
    await expect(stranger.locator('meta[name=robots]')).toHaveAttribute(
      'content',
      /noindex/,
    );

    await appoint('admin');
    await teacher.goto('/admin/credentials');
    await decide(teacher, 'Revoke');
    await stranger.reload();
    await expect(heading(stranger)).toHaveText('This credential was revoked');
    await expect(student.getByText('Revoked', { exact: true })).toBeVisible();
    await expect(button(student, 'Download the certificate')).toBeHidden();
  });

  await test.step('it is erased and issued again, and a suspension is marked', async () => {
    await confirm(teacher, teacher, 'Erase');
    await expect(
      student.getByText('Your certificate was erased'),
    ).toBeVisible();
    const studentUid = await student.evaluate(
      () => JSON.parse(localStorage.member).uid,
    );
    await database(site).ref(`members/${studentUid}/status`).set('suspended');
    await teacher.goto('/faculty');
    await teacher.getByLabel('Show every student').check();
    await expect(teacher.getByRole('article')).toContainText('Suspended');
    await link(teacher, HOLDER).click();
    await expect(teacher.getByText('account is suspended')).toBeVisible();
    await button(teacher, 'Issue the certificate').click();
    await button(teacher, 'Confirm').click();
    await expect(teacher.getByText('Valid', { exact: true })).toBeVisible();
  });

  await stranger.goto('/clergy');
  await expect(stranger.getByText('Nobody is listed yet.')).toBeVisible();
});
