import { SHIPPED } from '@/lib/platform/content/content';
import { formatDay } from '@/lib/shared/time/format';
import { absentMember } from './accounts';
import { card, confirm, loseAnswer } from './admin-screen';
import { database, firestore } from './backend';
import { button } from './chat-screen';
import { expect, test, unique } from './fixtures';

const { community, programs } = SHIPPED;
const { degreeStatement } = SHIPPED.seminary;

test('every program’s page leads to an application that states its terms', async ({
  request,
}) => {
  const html = async (path: string) => (await request.get(path)).text();
  for (const { id, path, steps, tuition } of programs) {
    const address = `/seminary/apply/${id}`;
    for (const from of [path, '/seminary/apply'])
      expect(await html(from)).toContain(`href="${address}"`);
    const terms = await html(address);
    for (const term of [
      steps[0].title,
      tuition ? `<strong>$${tuition}` : '<strong>Free',
      degreeStatement,
    ])
      expect(terms).toContain(term);
  }
  expect((await request.get('/seminary/apply/alchemy')).status()).toBe(404);
});

test('an unknown code answers 404 and is not indexed, and part of one is kept for correction', async ({
  page,
  request,
}) => {
  for (const code of ['short', '%25', 'a%2Fb'])
    expect((await request.get(`/verify/${code}`)).status()).toBe(404);
  expect((await page.goto('/verify/0000-0000-0000-0000')).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'No credential has this code',
  );
  await expect(page.locator('meta[name=robots]').first()).toHaveAttribute(
    'content',
    /noindex/,
  );

  await page.getByLabel('Code').fill('01ab 23');
  await page.getByRole('button', { name: 'Verify' }).click();
  await expect(page.getByText('That is not a whole code.')).toBeVisible();
  await expect(page.getByLabel('Code')).toHaveValue('01ab 23');
});

test('the register of clergy arrives rendered, and follows standing and consent at once', async ({
  newMember,
  newVisitor,
}) => {
  const admin = await absentMember();
  await database().ref(`members/${admin.uid}/role`).set('admin');
  const { page, email } = await newMember({ path: '/account' });
  const id = unique();
  const entry = {
    name: `Sample <b>${id}</b> Ⲑⲱⲙⲁⲥ`,
    order: 'Priest',
    parish: 'Sample Parish',
    received: 'Ordained',
    date: '1999-05-23',
    email,
  };
  await admin.callApi('PUT', `/api/admin/clergy/${id}`, {
    ...entry,
    standing: 'good',
  });

  const hospital = await newVisitor({ javaScriptEnabled: false });
  const listing = hospital.getByRole('article').filter({ hasText: entry.name });
  await hospital.goto('/clergy');
  await expect(hospital.getByText('Only those who consent')).toBeVisible();
  await expect(listing).toHaveCount(0);

  await page.reload();
  await page.getByRole('button', { name: 'List me on the register' }).click();
  await expect(page.getByText('Anyone can read this')).toBeVisible();
  await hospital.reload();
  await expect(listing).toContainText('In good standing');
  await expect(listing).toContainText(
    'Priest · Sample Parish · Ordained May 23, 1999',
  );
  expect(await hospital.content()).not.toContain(email);

  const basedOn = (await firestore().doc(`clergy/${id}`).get()).get(
    'updatedAt',
  );
  await admin.callApi('PUT', `/api/admin/clergy/${id}`, {
    ...entry,
    standing: 'suspended',
    consent: true,
    basedOn,
  });
  await hospital.reload();
  await expect(listing).toContainText('Suspended from ministry');

  await page.getByRole('button', { name: 'Take me off the register' }).click();
  await expect(page.getByText('This is not on the public')).toBeVisible();
  await hospital.reload();
  await expect(listing).toHaveCount(0);

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'A certificate that you were issued stays',
  );
});

test('on a phone, orders are entered and revoked, and Back does not show them as valid', async ({
  newMember,
  page: stranger,
}) => {
  const cleric = await absentMember();
  const { page, uid } = await newMember({
    path: '/admin/clergy',
    viewport: { width: 360, height: 740 },
  });
  await database().ref(`members/${uid}/role`).set('admin');
  const { name, email } = cleric;
  const form = page.getByRole('dialog').first();
  async function fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values))
      await form.getByLabel(label, { exact: true }).fill(value);
  }

  await test.step('a lost answer and a duplicate are both told', async () => {
    await button(page, 'Add a member of the clergy').click();
    await fill({ Name: name, Order: 'Priest', Email: email });
    await loseAnswer(page, /api\/admin\/clergy/);
    await button(form, 'Save').click();
    await expect(form.getByRole('alert')).toBeInViewport();
    await cleric.callApi('PUT', '/api/account/clergy', { consent: false });
    await page.reload();
    await expect(card(page, name)).toContainText('they withdrew their consent');
    await button(page, 'Add a member of the clergy').click();
    await expect(form.getByLabel('Name')).toHaveValue('');
    await fill({ Name: 'Sample Other', Order: 'Priest', Email: email });
    await button(form, 'Save').click();
    const question = page.getByRole('dialog', { name: 'Save it anyway?' });
    await expect(question).toContainText(`already has ${name}`);
    await button(question, 'No').click();
  });

  await test.step('the kind must be chosen, and a corrected retry is no dead end', async () => {
    await page.goto('/admin/credentials');
    await button(page, 'Record an ordination or past award').click();
    await fill({
      Name: 'Sample Slip',
      'Award or order': 'Ordination to the Priesthood',
      Date: '1999-05-23',
    });
    await button(form, 'Record it').click();
    await expect(form.getByRole('alert')).toContainText('Choose the kind');
    await form.getByLabel('Kind').selectOption('Ordination');
    await loseAnswer(page, /api\/admin\/credentials/);
    await button(form, 'Record it').click();
    await expect(form.getByRole('alert')).toContainText('could not be reached');
    await fill({ Name: name });
    await button(form, 'Record it').click();
    await expect(form.getByRole('alert')).toContainText('will add another');
    await button(form, 'Record it').click();
    await expect(page.getByText('It was recorded')).toBeInViewport();
    await expect(card(page, name)).toContainText('Valid');
  });

  const code = await card(page, name).getByRole('link').innerText();
  const heading = stranger.getByRole('heading', { level: 1 });
  await stranger.goto(`/verify/${code}`, { waitUntil: 'networkidle' });
  await expect(heading).toHaveText('This credential is valid');
  await expect(stranger.getByRole('main')).not.toContainText(degreeStatement);
  await stranger.getByRole('link', { name: 'register of clergy' }).click();
  await expect(heading).toHaveText('Register of Clergy');

  await test.step('revoking asks about the register', async () => {
    await confirm(page, card(page, name), 'Revoke');
    await expect(page.getByText('still gives')).toBeInViewport();
    await button(page, 'Change the standing').click();
    await expect(form).toContainText('They withdrew their consent');
    await form.getByLabel('Standing').selectOption('No longer of this Union');
    await button(form, 'Save').click();
    await expect(page.getByText('entry was saved')).toBeInViewport();
    await expect(page.getByText('still gives')).toBeHidden();
  });

  await stranger.goBack();
  await expect(heading).toHaveText('This credential was revoked');
  await stranger.waitForLoadState('networkidle');

  // Playwright turns the browser's own cache off, so this raises the events of a page that it keeps.
  const revokedAt = Date.parse('2024-03-01T02:00Z');
  await firestore()
    .doc(`credentials/${code.replaceAll('-', '')}`)
    .update({ revokedAt });
  const raise = (type: string) =>
    stranger.evaluate(
      (name) =>
        void dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await raise('pagehide');
  await expect(heading).toBeHidden();
  await raise('pageshow');
  await expect(stranger.getByRole('main')).toContainText(
    `revoked it on ${formatDay(revokedAt, community.timeZone)}`,
  );
});
