import { zipSync } from 'fflate';
import { wordpressExport } from '../testing/wordpress';
import { absentMember } from './accounts';
import { card, logInAsAdmin, loseAnswer } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect, test, unique } from './fixtures';
import { samplePicture } from './sample-picture';

test('an administrator moves a blog in from a phone, and its old addresses lead to it', async ({
  page,
  request,
}) => {
  const [word, id] = [unique(), Date.now()];
  const home = `https://${word}.example.org`;
  const xml = wordpressExport(home, [
    {
      id,
      title: `Bells ${word}`,
      slug: `%ce%b1-${word}`,
      content: `[caption width="3"]<img src="/wp-content/uploads/2019/03/bell-30x20.jpg" alt="A bell"> At dawn[/caption]\n\nSee <a href="${home}/2019/03/${word}/">the next</a>.`,
    },
    { id: id + 1, title: `Next ${word}`, slug: word },
    { id: id + 2, title: `Secret ${word}`, status: 'private' },
    { id: id + 3, type: 'product' },
    { id: id + 4, slug: `third-${word}`, path: `/posts/${id}` },
  ]);
  const choose = (name: string, bytes) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

  await page.setViewportSize({ width: 360, height: 740 });
  await logInAsAdmin(page, '/admin/import');
  await choose('export.xml', xml.slice(0, -40));
  await expect(page.getByText('This file is cut off')).toBeVisible();
  await choose('export.xml', xml);
  await expect(page.getByText('3 posts will be published.')).toBeVisible();
  const uploads = {
    'uploads/2019/03/bell.jpg': (await samplePicture()).buffer,
  };
  await choose('uploads.zip', zipSync(uploads));
  await expect(page.getByText('1 picture will be brought in.')).toBeVisible();
  await page.getByText('Skipped (1)').click();
  await audit(page, 'the plan of an import');

  // One answer is lost, and then the administrator is refused midway.
  await loseAnswer(page, /import\/posts/);
  const error = { code: 'forbidden', message: 'A sample refusal.' };
  await page.route(
    /pictures\/\w+/,
    (route) => route.fulfill({ status: 403, json: { error } }),
    { times: 1 },
  );
  await button(page, 'Import').click();
  await expect(page.getByText(error.message)).toBeVisible();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/admin/import');
  await expect(otherTab.getByText('export.xml has not finished')).toBeVisible();
  await otherTab.close();
  await button(page, 'Continue').click();
  await expect(page.getByText('Imported 4 posts.')).toBeVisible();

  const member = await absentMember();
  const author = card(page, `${word}.example.org`);
  await expect(author).toContainText(`Secret ${word}`);
  await button(author, 'Give to a member').click();
  await page.getByLabel('Search by name or email').fill(member.name);
  const choice = page.getByRole('button', { name: member.email });
  await expect(choice).toBeVisible();
  await audit(page, 'choosing a member');
  await choice.click();
  await button(page, 'Yes').click();
  await expect(author).toContainText(`4 posts given to ${member.name}.`);

  const answer = async (path: string, method = 'GET') => {
    const response = await request.fetch(path, { method, maxRedirects: 0 });
    return [response.status(), response.headers().location];
  };
  const moved = [308, `/posts/%CE%B1-${word}`];
  expect(await answer(`/?p=${id}`)).toEqual(moved);
  expect(await answer(`/blog/index.php?p=${id}`)).toEqual(moved);
  expect(await answer(`/2019/03/%CE%B1-${word}`)).toEqual(moved);
  expect(await answer(`/posts/${id}`)).toEqual([308, `/posts/third-${word}`]);
  expect(await answer(`/about?p=${id}`)).toEqual([200, undefined]);
  for (const path of [`/?p=${id + 2}`, `/2019/03/sample-${id + 2}`, '/a/%zz'])
    expect(await answer(path)).toEqual([404, undefined]);
  expect(await answer('/api/nothing', 'POST')).toEqual([404, undefined]);
  expect((await request.get('/')).headers()['cache-control']).toMatch(
    's-maxage',
  );

  await page.goto(`/2019/03/%ce%b1-${word}/`);
  await expect(page.getByRole('img', { name: 'A bell' })).not.toHaveJSProperty(
    'naturalHeight',
    0,
  );
  await page.getByRole('link', { name: 'the next' }).click();
  await expect(page).toHaveURL(`/posts/${word}`);
});
