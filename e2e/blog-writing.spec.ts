import type { Page } from 'playwright/test';
import { absentMember } from './accounts';
import { audit } from './audit';
import { database } from './backend';
import { holdRequests } from './database-line';
import { rowHeading, searchFor } from './directory-screen';
import { expect, logIn, logOut, test, unique } from './fixtures';
import { card, olderPost, publish } from './posts';
import { samplePicture } from './sample-picture';

const press = (within, name: string) =>
  within.getByRole('button', { name, exact: true }).click();
const field = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });
const manage = ({ name }) => `/blogs/${name.replaceAll(' ', '')}`;

/** The editor holds each paragraph apart. */
const expectContent = (page: Page, ...paragraphs: string[]) =>
  expect(field(page, 'Content').locator('p')).toHaveText(paragraphs);
const coverPicker = (page: Page) => page.locator('input[accept="image/*"]');

async function write(page: Page, title: string, content: string) {
  await field(page, 'Title').fill(title);
  await field(page, 'Content').fill(content);
}

test('a member drafts, previews, publishes, edits and deletes a post with a picture', async ({
  newMember,
}) => {
  const { page, name } = await newMember();
  await searchFor(page, name);
  await rowHeading(page, name).click();
  await page.getByRole('link', { name: 'Manage Blogs' }).click();
  await expect(page).toHaveURL(manage({ name }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    `${name}'s Blogs`,
  );

  const [title, form] = [unique(), page.getByRole('dialog')];
  await press(page, 'Create Blog');
  await page.getByLabel('Write with').selectOption('markdown');
  await expect(field(page, 'Content')).toHaveAttribute('rows', '4');
  await write(page, title, '  ');
  await press(form, 'Submit');
  await expect(form.getByRole('alert')).toHaveText(
    'Title and Content are required.',
  );

  await write(page, title, 'A **lamp** is lit.');
  const picker = coverPicker(page);
  const picture = await samplePicture();
  await picker.setInputFiles({ ...picture, buffer: Buffer.from('Only text') });
  await expect(form).toContainText('The picture was not added.');
  await press(form, 'Go on without it');
  await picker.setInputFiles(picture);
  await field(page, 'Describe the picture').fill('A teal field');

  await press(form, 'Preview');
  const preview = page.getByRole('dialog', { name: `Preview: ${title}` });
  await expect(preview.locator('strong')).toHaveText('lamp');
  await expect(preview.getByAltText('A teal field')).toBeVisible();
  await page.keyboard.press('Escape');
  await press(form, 'Save as a draft');
  const mine = card(page, title);
  await expect(mine).toContainText('Private draft');
  expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);

  await press(mine, 'Edit');
  await expect(field(page, 'Content')).toHaveValue('A **lamp** is lit.');
  await field(page, 'Describe the picture').press('Enter');
  await field(page, 'Title').press('Enter');
  await expect(field(page, 'Content')).toBeFocused();
  expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);
  await press(form, 'Submit');
  await expect(mine).toContainText(`${title}A lamp is lit.By: ${name}`);
  const date = await mine.locator('time').getAttribute('datetime');
  const shown = page.getByAltText('A teal field');
  await page.getByRole('link', { name: 'View it' }).click();
  await expect(page).toHaveURL(`/posts/${title}`);
  await expect(shown).toHaveAttribute('width', '400');

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await press(form, 'Make it a draft again');
  await press(form, 'Yes');
  await expect(mine).toContainText('Private draft');
  await expect(page).toHaveURL(manage({ name }));
  expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);

  await press(mine, 'Edit');
  await picker.setInputFiles({ ...(await samplePicture(200)), name: 'b.png' });
  await expect(form.getByAltText('you chose')).toHaveAttribute('src', /b\.png/);
  await press(form, 'Submit');
  await page.getByRole('link', { name: 'View it' }).click();
  await expect(shown).toHaveAttribute('width', '200');
  await page.goBack();

  await press(mine, 'Edit');
  await press(form, 'Remove picture');
  await press(form, 'Submit');
  await expect(mine.locator('img')).toHaveAttribute('src', '/placeholder.svg');
  await expect(mine.locator('time')).toHaveAttribute('datetime', date);

  await press(page, 'Create Blog');
  await expect(field(page, 'Title')).toHaveValue('');
  await press(form, 'Close');
  await press(mine, 'Delete');
  await expect(form).toContainText(
    'Are you sure you want to delete this blog?',
  );
  await press(form, 'No');
  await press(mine, 'Delete');
  await press(form, 'Yes');
  await expect(page.getByText('No blogs found.')).toBeVisible();
  await expect(form).toBeHidden();
  await expect(page.getByText('Not saved')).toHaveCount(0);

  await page.route('**/api/posts/*', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Create Blog');
  await write(page, 'No answer', 'It arrived.');
  await press(form, 'Submit');
  await expect(form.getByRole('alert')).toBeVisible();
  await press(form, 'Close');
  await expect(
    page.getByText('was saved after all, and is published'),
  ).toBeVisible();
  await expect(page.getByText('Not saved')).toHaveCount(0);
});

test('unsaved text comes back after a reload, a lost session or a closed form @thorough', async ({
  newMember,
}) => {
  const name = `Sample ${unique()}`;
  const { page, email } = await newMember({ name, path: manage({ name }) });
  await press(page, 'Create Blog');
  await write(page, 'Unfinished', 'One');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Two');
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expectContent(page, 'One', 'Two');
  }

  const other = await page.context().newPage();
  await other.goto('/about');
  await logOut(other);
  await expect(page.getByText('This page is for members.')).toBeVisible();
  await page.getByRole('banner').getByRole('button', { name: 'Login' }).click();
  const login = page.getByRole('dialog');
  await login.getByLabel('Name', { exact: true }).fill(name);
  await login.getByLabel('Email', { exact: true }).fill(email);
  await press(login, 'Sign in');
  await expectContent(page, 'One', 'Two');

  await press(page, 'Close');
  await expect(page.getByText('Not saved: “Unfinished”')).toHaveCount(1);
  await audit(page, 'an unsaved post');
  await press(page, 'Bring it back');
  await expectContent(page, 'One', 'Two');

  await other.goto(manage({ name }));
  await press(other, 'Discard');
  await press(other, 'Yes');
  await expect(other.getByText('It is open in another tab')).toBeVisible();
  await other.close();
  await page.reload();
  await expectContent(page, 'One', 'Two');

  await press(page, 'Close');
  await press(page, 'Discard');
  await press(page, 'No');
  await press(page, 'Discard');
  await press(page, 'Yes');
  await expect(page.getByText('Not saved')).toHaveCount(0);
  await page.reload();
  await expect(page.getByText('No blogs found.')).toBeVisible();
  await expect(page.getByText('Not saved')).toHaveCount(0);
});

test('of two tabs editing one post, the second is warned and neither text is lost @thorough', async ({
  page,
  context,
}) => {
  const author = await absentMember();
  const { title } = await publish(author);
  await page.goto(manage(author));
  await logIn(page, author);
  await press(card(page, title), 'Edit');
  await field(page, 'Content').fill('From the first tab');

  // A duplicated tab, which starts with the same unsaved text.
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(field(second, 'Content')).toHaveValue('From the first tab');
  await field(second, 'Content').fill('From the second tab');
  await press(page, 'Submit');
  await expect(page.getByText('Your post is published.')).toBeVisible();
  await press(second, 'Submit');
  await expect(second.getByRole('dialog').getByRole('alert')).toContainText(
    'changed somewhere else',
  );
  await expect(second.getByLabel('The other version')).toContainText(
    'first tab',
  );
  await audit(second, 'a stale edit');
  await press(second, 'Keep mine as a separate draft');
  const both = [/Private draft.+From the second tab/, /From the first tab/];
  await expect(card(page, title)).toHaveText(both);

  for (const tab of [page, second]) {
    await expect(card(tab, title)).toHaveCount(2);
    await press(card(tab, title).last(), 'Edit');
  }
  await field(page, 'Content').fill('Sooner');
  await press(page, 'Submit');
  await expect(card(page, title).last()).toContainText('Sooner');
  await field(second, 'Content').fill('Later');
  await press(second, 'Submit');
  await press(second, 'Replace it with mine');
  await expect(card(page, title).last()).toContainText('Later');
});

test('a stale tab neither deletes the picture of a post that another has published, nor publishes its own draft @thorough', async ({
  newMember,
}) => {
  const [name, title] = [`Sample ${unique()}`, unique()];
  const { page } = await newMember({ name, path: manage({ name }) });
  await press(page, 'Create Blog');
  await write(page, title, 'For everyone');
  await coverPicker(page).setInputFiles(await samplePicture());
  const picture = await page.getByAltText('you chose').getAttribute('src');

  const second = await page.context().newPage();
  await second.goto(manage({ name }));
  await press(second, 'Bring it back');
  await press(second, 'Submit');
  await expect(second.getByText('Your post is published.')).toBeVisible();

  const discarded = page.waitForResponse('**/api/pictures/**');
  await press(page, 'Remove picture');
  await discarded;
  expect((await page.request.get(picture)).status()).toBe(200);

  await field(page, 'Content').fill('For me alone');
  await press(page, 'Save as a draft');
  await expect(page.getByText('makes it a private draft again')).toBeVisible();
  await press(page, 'Replace it with mine');
  await expect(card(page, title)).toHaveText(/Private draft.+For me alone/);
  expect((await page.request.get(`/posts/${title}`)).status()).toBe(404);
});

test('on a phone, words typed during a slow save are kept, and each notice is in view @thorough', async ({
  newMember,
}) => {
  const name = `Sample ${unique()}`;
  const { page, uid } = await newMember({
    name,
    path: manage({ name }),
    viewport: { width: 360, height: 640 },
  });
  const titles = await Promise.all(
    [0, 1, 2, 3].map((n) => olderPost({ time: 3e11 - n, authorId: uid })),
  );
  const inView = (words: string) =>
    expect(page.getByText(words)).toBeInViewport({ ratio: 1 });

  await press(card(page, titles[3]), 'Edit');
  await field(page, 'Content').fill('One');
  await press(page, 'Close');
  await inView('Not saved');
  await press(page, 'Bring it back');

  const answer = await holdRequests(page, '**/api/posts/*');
  await press(page, 'Submit');
  await field(page, 'Content').fill('One, two');
  answer();
  await inView('but not what you typed');
  await page.reload();
  await expect(field(page, 'Content')).toHaveValue('One, two');
  await press(page, 'Submit');
  await inView('Your post is published.');
  await expect(card(page, titles[3])).toContainText('One, two');
  await expect(page.getByText('Not saved')).toHaveCount(0);

  for (const title of [titles[3], titles[2]]) {
    await press(card(page, title), 'Delete');
    await press(page, 'Yes');
    await expect(card(page, title)).toHaveCount(0);
    await inView('Your post is deleted.');
  }
});

test('a member pages through their own posts, under an earlier name too, and manages nobody else’s @thorough', async ({
  page,
}) => {
  const [author, other] = await Promise.all([absentMember(), absentMember()]);
  const titles = await Promise.all(
    Array.from({ length: 13 }, (_, n) =>
      olderPost({ time: 2e11 - n, authorId: author.uid }),
    ),
  );
  const theirs = await publish(other);
  await page.goto(manage(other));
  await expect(page.locator('meta[name=robots]')).toHaveAttribute(
    'content',
    'noindex',
  );
  await logIn(page, author);
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'You can only manage your own blogs!',
  );
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);

  const displayName = `Sample ${unique()}`;
  await author.callApi('PATCH', '/api/profile', { displayName });
  await page.goto(manage(author));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    `${displayName}'s Blogs`,
  );
  const shown = page.getByRole('heading', { level: 2 });
  await expect(shown).toHaveText(titles.slice(0, 12));
  await press(page, 'Older posts');
  await expect(shown).toHaveText(titles.slice(12));
  const oldest = await author.callApi('GET', `/api/posts/${titles[12]}`);
  await publish(author, { title: 'Changed' }, oldest);
  await expect(shown).toHaveText(['Changed']);
  await press(page, 'Newer posts');
  await expect(shown).toHaveCount(12);

  await page.goto(`/posts/${theirs.slug}`);
  await expect(page.getByRole('button', { name: 'Report' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Edit' })).toHaveCount(0);
});

// Only the built site shows that its bundle reaches the copy of the SDK which firebase-admin uses.
test('a long post keeps every emoji whole', async () => {
  const content = `${'🐟'.repeat(9000)}.${'🐟'.repeat(9000)}`;
  const { id } = await publish(await absentMember(), { content });
  const stored = await database().ref(`blogPosts/${id}/content`).get();
  expect(stored.val() === content).toBe(true);
});
