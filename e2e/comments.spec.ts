import { absentMember } from './accounts';
import { confirm } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect, test, unique } from './fixtures';
import { publish } from './posts';

test('a member comments and replies, and the cached page shows only what is public', async ({
  newMember,
  request,
}) => {
  const author = await absentMember();
  const post = await publish(author);
  const path = `/posts/${post.slug}`;
  const [quiet, open, question] = [unique(), unique(), unique()];
  const html = async () => (await request.get(path)).text();
  await author.callApi('PUT', `/api/comments/${question}`, {
    post: post.id,
    text: `What do you think, ${question}?`,
  });

  const { page, name } = await newMember({ path });
  const entry = (text: string) =>
    page.getByRole('listitem').filter({ hasText: text });
  await button(entry(question), 'Reply').click();
  await expect(entry(question).getByLabel('Show it publicly')).toHaveCount(0);
  await page.getByLabel('Your reply').fill(quiet);
  await button(page, 'Post the reply').click();
  await expect(page.getByText('Your reply has been posted.')).toBeVisible();
  await expect(entry(quiet)).toContainText('For members');
  expect(await html()).not.toContain(name);

  await page
    .getByLabel('Your comment')
    .fill(`<b>${open}</b> https://example.org/a`);
  await page.getByLabel('Show it publicly').check();
  await button(page, 'Post the comment').click();
  await expect(page.getByText('Your comment has been posted.')).toBeVisible();
  await expect(page.getByLabel('Show it publicly')).not.toBeChecked();
  await expect(
    entry(open).getByRole('link', { name: 'example.org' }),
  ).toHaveAttribute('rel', /ugc nofollow/);
  const text = await html();
  expect(text).toContain(`&lt;b&gt;${open}`);
  expect(text).not.toMatch(new RegExp(`${quiet}|${question}`));
  expect((await request.get(path)).headers()).toMatchObject({
    'x-nextjs-cache': 'HIT',
  });
  const { items } = await author.callApi(
    'GET',
    `/api/posts/${post.id}/comments`,
  );
  const later = await request.get(`${path}/comments/${'0'.repeat(15)}-0`);
  expect(await later.text()).toContain(open);

  // What is being typed outlasts the comment that it answers.
  await button(entry(question), 'Reply').click();
  await page.getByLabel('Your reply').fill('A second thought');
  await audit(page, 'comments');
  await author.callApi('DELETE', `/api/comments/${question}`);
  await confirm(page, entry(open), 'Delete');
  await expect(page.getByText('This comment is no longer here.')).toBeVisible();
  await expect(page.getByLabel('Your reply')).toHaveValue('A second thought');
  expect(await html()).not.toContain(open);

  await author.callApi('PUT', `/api/comments/${unique()}`, {
    post: post.id,
    answers: items.at(-1).id,
    text: 'Thank you.',
  });
  await author.callApi('PUT', `/api/posts/${post.id}/discussion`, {
    closed: true,
  });
  await page.goto('/notices');
  await page.getByRole('link', { name: /replied to you/ }).click();
  await expect(
    page.getByText('This is one comment and its replies.'),
  ).toBeVisible();
  await expect(entry('Thank you.')).toBeInViewport();
  await expect(
    page.getByText('Comments on this post are closed.'),
  ).toBeVisible();
  await expect(button(page, 'Reply')).toHaveCount(0);
});
