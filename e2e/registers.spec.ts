import { degreeStatement, programs } from '@/lib/platform/content/programs';
import { absentMember } from './accounts';
import { database, firestore } from './backend';
import { expect, test, unique } from './fixtures';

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
