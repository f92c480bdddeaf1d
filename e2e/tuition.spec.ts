import { readFileSync } from 'node:fs';
import { contentsOf } from '@/testing/pdf-contents';
import { checkoutSession, signedEvent } from '@/testing/stripe';
import { absentMember } from './accounts';
import { loseAnswer } from './admin-screen';
import { audit, auditPage } from './audit';
import { database } from './backend';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';

async function printed(page, name: string) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  const { text } = await contentsOf(
    readFileSync(await (await download).path()),
  );
  return { text, code: /(\w{4}-){3}\w{4}/.exec(text)?.[0] };
}

// The totals and the way to pay are the whole site's.
test('a student pays by cheque and by card, and a stranger verifies their transcript and letter', async ({
  newMember,
  newVisitor,
  request,
  site,
}) => {
  test.slow();
  const NAME = 'Sample Σοφία Θεοδωρακοπούλου';
  const [admin, learner] = [
    await absentMember({ site }),
    await absentMember({ site }),
  ];
  await database(site).ref(`members/${admin.uid}/role`).set('admin');
  const record = `foundations_${learner.uid}`;
  await learner.callApi('POST', '/api/studies/foundations', {
    ...{ id: 'applied', fullName: NAME, understood: true },
    ...{ background: 'A reader.', purpose: 'To know.' },
  });
  await admin.callApi('POST', `/api/enrolments/${record}`, {
    id: 'admitted',
    type: 'admitted',
    basedOn: 1,
  });
  const facts = '/api/admin/content/facts/seminary';
  const { value, version } = await admin.callApi('GET', facts);
  await admin.callApi('PUT', facts, {
    basedOn: version,
    value: {
      ...value,
      howToPay: 'Send a cheque to the office.',
      paymentLink: 'https://buy.stripe.com/sample',
    },
  });
  const browserOf = async ({ name, email }, path: string) =>
    (await newMember({ name, email, path })).page;
  const dean = await browserOf(admin, `/faculty/${record}`);
  const student = await browserOf(learner, '/studies');
  const dialog = dean.getByRole('dialog');

  await test.step('a cheque is recorded once, though its answer is lost', async () => {
    await button(dean, 'Record a payment or waiver').click();
    await dialog.getByLabel('Amount').fill('100,50');
    await button(dialog, 'Record it').click();
    await expect(dialog.getByRole('alert')).toContainText('such as 150');
    await audit(dean, 'an entry');
    await dialog.getByLabel('Amount').fill('100.50');
    await dialog.getByLabel('Note').fill('Cheque 1041');
    await loseAnswer(dean, /\/ledger$/);
    await button(dialog, 'Record it').click();
    await expect(student.getByText('$199.50 to pay.')).toBeVisible();
    await expect(dialog.getByRole('alert')).toBeVisible();
    await button(dialog, 'Record it').click();
    await expect(dean.getByText('It is in the ledger.')).toBeVisible();
    await student.getByText('Payments and receipts').click();
    await audit(student, 'a ledger');
    expect(
      (await printed(student, 'Receipt for the payment of $100.50')).text,
    ).toContain(NAME);
    await auditPage(dean, '/faculty/tuition', '$199.50 to pay');
  });

  await test.step('a card records itself, and euros wait for an administrator', async () => {
    const link = student.getByRole('link', { name: 'Pay online' });
    const { searchParams } = new URL(await link.getAttribute('href'));
    for (const currency of ['usd', 'eur']) {
      const { payload, headers } = signedEvent(
        checkoutSession(searchParams.get('client_reference_id'), {
          amount_total: 10_000,
          currency,
        }),
      );
      await request.post('/api/payments/stripe', { data: payload, headers });
    }
    await expect(student.getByText('$99.50 to pay.')).toBeVisible();
    await dean.goto('/admin');
    await dean.getByText('Payments that fit no student').click();
    await expect(dean.getByText('It is not in US dollars.')).toBeVisible();
    await audit(dean, 'a stray payment');
    await button(dean, 'Choose the student').click();
    await expect(dialog.getByLabel('Student')).toHaveValue(record);
    await dialog.getByLabel('Amount in US dollars').fill('99.50');
    await button(dialog, 'Record it').click();
    await expect(student.getByText('Tuition of $300.00: paid.')).toBeVisible();
    await expect(link).toBeHidden();
  });

  await test.step('the cheque is reversed', async () => {
    await dean.goto(`/faculty/${record}`);
    await dean.getByText('Payments and receipts').click();
    await button(dean, 'Reverse the payment of $100.50').click();
    await button(dialog, 'Reverse it').click();
    await expect(student.getByText('$100.50 to pay.')).toBeVisible();
  });

  await test.step('the papers are verified', async () => {
    const stranger = await newVisitor();
    const { code } = await printed(student, 'Download my transcript');
    await auditPage(stranger, `/verify/${code}`, 'This transcript is genuine');
    await expect(stranger.getByRole('main')).toContainText(NAME);

    const entry = { name: NAME, order: 'Deacon', received: 'Ordained' };
    const save = (standing: string, basedOn: number | null) =>
      admin.callApi('PUT', '/api/admin/clergy/sample', {
        ...entry,
        email: learner.email,
        standing,
        basedOn,
      });
    const { updatedAt } = await save('good', null);
    await student.goto('/account');
    const letter = await printed(student, 'Letter of good standing');
    await stranger.goto(`/verify/${letter.code}`);
    await expect(stranger.getByText('still holds')).toBeVisible();
    await save('leave', updatedAt);
    await stranger.reload();
    await expect(stranger.getByText('no longer holds')).toBeVisible();
    await expect(stranger.getByText('On leave')).toBeVisible();
  });
});
