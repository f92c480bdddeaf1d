import { card, loseAnswer } from './admin-screen';
import { audit } from './audit';
import { firestore } from './backend';
import { button } from './chat-screen';
import { expect, test, unique } from './fixtures';

test('a member and a visitor ask for prayers, and a priest prays and prints the list', async ({
  newMember,
  newVisitor,
}) => {
  const [word, visitorWord] = [unique(), unique()];
  const priest = await newMember({ path: '/account' });
  const entry = firestore().doc(`clergy/${word}`);
  await entry.set({
    name: 'Sample Priest',
    order: 'Priest',
    received: 'Ordained',
    standing: 'good',
    uid: priest.uid,
  });

  const visitor = await newVisitor({
    javaScriptEnabled: false,
    extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.40' },
  });
  await visitor.goto('/prayer');
  await visitor.getByRole('link', { name: 'ask the clergy' }).click();
  async function send(text: string) {
    await visitor.getByLabel('Your request').fill(text);
    await Promise.all([
      visitor.waitForEvent('load'),
      button(visitor, 'Send the request').click(),
    ]);
  }
  await visitor.getByLabel('Name').fill('Sample Visitor');
  await visitor.getByLabel('read aloud').check();
  await send('a'.repeat(1001));
  await expect(visitor.getByRole('alert')).toContainText('at most 1,000');
  await send(visitorWord);
  await expect(
    visitor.getByText('We have received your request'),
  ).toBeVisible();

  const { page, name } = await newMember({ path: '/ask-for-prayer' });
  await page.getByLabel('Your request').fill(`For peace, ${unique()}`);
  await button(page, 'Send the request').click();
  await expect(page.getByText('We have received your request')).toBeVisible();
  await audit(page, 'asking as a visitor');

  await page.goto('/prayer');
  await button(page, 'Ask for prayers').click();
  await expect(page.getByText('Only the Union’s clergy')).toBeVisible();
  await page.getByLabel('Your request').fill(`<b>For my mother</b>, ${word}`);
  await page.getByLabel('Whom do you ask?').selectOption('All members');
  await page.getByLabel('Give my name').uncheck();
  await audit(page, 'asking for prayers');
  await loseAnswer(page, /api\/prayers\//);
  await button(page, 'Send the request').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await button(page, 'Send the request').click();
  await expect(page).toHaveURL('/prayer/own');
  await expect(card(page, word)).toContainText('It lapses on');

  await priest.page.goto('/prayer');
  await expect(card(priest.page, word)).toContainText('<b>For my mother</b>');
  await expect(priest.page.getByText(name)).toHaveCount(0);
  await button(card(priest.page, word), 'I prayed').click();
  await expect(card(page, word)).toContainText('One person has prayed');
  await button(page, 'Add news').click();
  await page.getByLabel('Your news').fill('She is home again.');
  await button(page, 'Add the news').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(card(priest.page, word)).toContainText('She is home again.');
  await audit(page, 'one’s own requests');

  await priest.page.getByRole('link', { name: 'For the service' }).click();
  const part = (title: string) =>
    priest.page.locator('section', { hasText: title });
  await expect(part('To be read aloud')).toContainText(
    `Asked by Sample Visitor${visitorWord}`,
  );
  await expect(part('To be held in silence')).toContainText(word);
  await audit(priest.page, 'the intentions');
  await priest.page.emulateMedia({ media: 'print' });
  await expect(button(priest.page, 'Ask for prayers')).toBeHidden();
  await entry.delete();
});
