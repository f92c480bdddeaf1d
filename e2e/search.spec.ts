import { absentMember } from './accounts';
import { audit } from './audit';
import { database } from './backend';
import { row, test } from './chat-screen';
import { expect, unique } from './fixtures';
import { publish } from './posts';

const results = (page) =>
  page.getByRole('list', { name: 'Results' }).locator('> li');
const link = (page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name, exact: true });

async function find(page, query: string) {
  await page.getByRole('searchbox').fill(query);
  await page.getByRole('button', { name: 'Search' }).click();
}

test('without JavaScript, search marks its words, knows the facts, filters and pages', async ({
  newVisitor,
  site,
}) => {
  const [word, author] = [unique(), await absentMember({ site })];
  for (let count = 0; count < 21; count++)
    await publish(author, { content: `<i>Γνῶσις</i> ${word}` });
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto('/search');
  await find(page, `γνωσις ${word}`);
  await expect(results(page).first()).toHaveText(/^Post.+<i>Γνῶσις<\/i>/);
  await expect(results(page).first().locator('mark')).toHaveText([
    /Γνῶσις$/,
    word,
  ]);

  await find(page, 'γνωσις');
  await expect(results(page).first()).toContainText(/^Glossary.+gnōsis/);
  await link(page, 'Posts').click();
  await expect(results(page)).toHaveCount(20);
  await link(page, 'More results').click();
  await expect(results(page)).toHaveText([/^Post/]);
  await expect(link(page, 'More results')).toHaveCount(0);

  for (const [query, url] of [
    ['tuition', '/seminary/foundations'],
    ['300', '/seminary/foundations'],
    ['INCARDINATION parishes', '/seminary/requirements'],
  ]) {
    await find(page, query);
    await expect(results(page).locator(`[href="${url}"]`)).toBeVisible();
  }
  await find(page, 'tuiton');
  await expect(page.getByText('These come close')).toBeVisible();
  await find(page, `<b>${unique()}`);
  await expect(page.getByText('Nothing was found for “<b>')).toBeVisible();
});

test('suggestions follow the typing, and a member’s result opens at its message', async ({
  newMember,
  page: visitor,
  room,
  site,
}) => {
  await room.fill(120, (number) =>
    number === 7 ? { text: 'Who has the thurible?' } : {},
  );
  // These were stored with times in the past, as by an import, which also has the servers start afresh.
  await database(site).ref('searchIndex/generation').set(unique());
  const suggestions = (page) =>
    page.getByRole('list', { name: 'Suggestions' }).getByRole('link');

  await visitor.goto('/search?q=thurible', { waitUntil: 'networkidle' });
  await expect(visitor.getByText('Nothing was found')).toBeVisible();
  await visitor.getByRole('searchbox').fill('plero');
  await expect(suggestions(visitor).first()).toContainText('Pleroma');
  await audit(visitor, 'suggestions');
  await visitor.keyboard.press('ArrowDown');
  await visitor.keyboard.press('Enter');
  await expect(visitor).toHaveURL('/glossary#pleroma');

  const { page } = await newMember({ path: '/search?q=thurible' });
  await expect(results(page)).toHaveText([/^Chat.+Who has the thurible\?/]);
  await page.getByRole('searchbox').fill('thuri');
  await expect(suggestions(page)).toHaveText([/Chat · …thurible/]);
  await page.keyboard.press('Escape');
  await expect(suggestions(page)).toHaveCount(0);
  await audit(page, 'a member’s results');
  await link(page, /^Sample Correspondent in/).click();
  await expect(row(page, 'Who has the thurible?')).toBeFocused();
});
