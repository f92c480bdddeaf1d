import sharp from 'sharp';
import { absentMember } from './accounts';
import { holdRequests } from './database-line';
import { expect, expectNoSidewaysScroll, test, unique } from './fixtures';
import { card, feedFrom, olderPost, profileOf, publish } from './posts';

test('an open feed shows a new, changed and deleted post, even if a fetch fails', async ({
  page,
}) => {
  const author = await absentMember();
  await page.goto('/blogs');
  let loads = 0;
  page.on('load', () => loads++);

  const post = await publish(author);
  await expect(card(page, post.title)).toContainText(`By: ${author.name}`);
  const title = unique();
  await publish(author, { title }, post);
  await expect(card(page, title)).toBeVisible();
  await expect(card(page, post.title)).toHaveCount(0);

  const modal = page.getByRole('dialog');
  await card(page, title)
    .getByRole('link', { name: title, exact: true })
    .click();
  await expect(modal).toContainText(post.content);
  await page.route('**/api/feed/post?*', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed', (request) =>
    request.url().includes('/api/feed/post'),
  );
  await publish(author);
  await failed;
  const { title: newest } = await publish(author);
  await expect(page.getByRole('main')).toContainText(newest);
  await expect(modal).toContainText(post.content);
  await expect(modal.getByRole('alert')).toHaveCount(0);
  await page.goBack();

  await page.route('**/api/feed?*', (route) => route.abort(), { times: 1 });
  await author.callApi('DELETE', `/api/posts/${post.id}`);
  await expect(card(page, title)).toHaveCount(0);
  expect(loads).toBe(0);
});

test('the feed works before its listener loads, which waits for the page', async ({
  page,
}) => {
  const time = Date.UTC(2003, 0, 1);
  const title = await olderPost({ time });
  const scripts = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.push(response.text());
  });
  const hasFirebase = async () =>
    (await Promise.all(scripts)).join('').includes('@firebase/');

  const finishLoading = await holdRequests(page, '**/placeholder.svg');
  await page.goto(feedFrom(time), { waitUntil: 'domcontentloaded' });
  await expect(card(page, title).locator('time')).toContainText(/\d:\d\d/);
  await card(page, title).getByRole('link', { name: 'Read More' }).click();
  await expect(page.getByRole('dialog')).toContainText('From the archive.');
  expect(await hasFirebase()).toBe(false);
  finishLoading();
  await expect.poll(hasFirebase).toBe(true);
});

test('Read More opens an older post as it was typed; Back, Close and Escape return to the feed', async ({
  page,
}) => {
  const time = Date.UTC(2004, 0, 1);
  const content = `# One *two*\n\n\n  <b>${'long'.repeat(99)}</b>${'\nAmen'.repeat(40)}`;
  const title = await olderPost({ time, content });
  await Promise.all([1, 2, 3].map((n) => olderPost({ time: time - n })));
  await page.goto('/about');
  const html = await (await page.goto(feedFrom(time))).text();
  expect(html).not.toContain('Amen');

  const readMore = card(page, title).getByRole('link', { name: 'Read More' });
  await expect(readMore).toHaveAttribute('href', `/posts/${title}`);
  await expect(card(page, title)).toContainText(/By: Unknown Author.+\d:\d\d/);
  await expect(card(page, title).locator('img')).toHaveAttribute(
    'src',
    '/placeholder.svg',
  );
  for (const [width, across] of [
    [320, 1],
    [800, 2],
    [1600, 3],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    const boxes = await page
      .getByRole('article')
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      );
    expect(boxes.filter(({ y }) => y === boxes[0].y)).toHaveLength(across);
    expect(boxes[0].width).toBeGreaterThanOrEqual(300);
    await expectNoSidewaysScroll(page);
  }

  const modal = page.getByRole('dialog', { name: title });
  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press('Escape'),
    () =>
      modal.getByRole('button', { name: 'Close' }).evaluate((button) => {
        button.click();
        button.click();
      }),
  ]) {
    await readMore.click();
    await expect(page).toHaveURL(`/posts/${title}`);
    expect(await modal.getByText('Amen').innerText()).toBe(content);
    await expect(modal).toContainText('By: Unknown Author');
    expect(await modal.boundingBox()).toMatchObject({
      width: 500,
      height: 560,
    });
    await close();
    await expect(modal).toBeHidden();
    await expect(page).toHaveURL(feedFrom(time));
    await expect(readMore).toBeFocused();
  }

  await readMore.click();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  expect(await page.getByText('Amen').innerText()).toBe(content);
});

test('on a phone, Close stays in view in a long post, and Back from its own page lands at its card', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const [author, time] = [await absentMember(), Date.UTC(2005, 0, 1)];
  const slugs = await Promise.all(
    Array.from({ length: 11 }, (_, n) =>
      olderPost({
        time: time - n,
        authorId: author.uid,
        title: 'A long title '.repeat(12),
        content: 'Amen\n'.repeat(60),
      }),
    ),
  );
  const ninth = page.locator(`article[data-slug=${slugs[8]}]`);
  async function expectBackAtCard() {
    await expect(page.getByText('min read')).toBeVisible();
    await page.goBack();
    await expect(ninth.getByRole('heading')).toBeInViewport({ ratio: 0.3 });
  }

  await page.goto(feedFrom(time));
  await expect(ninth.locator('time')).toContainText(/\d:\d\d/);
  await ninth.locator('img').click();
  const ownPage = page.getByRole('link', { name: 'Open it on its own page' });
  await ownPage.scrollIntoViewIfNeeded();
  await expect(page.getByRole('button', { name: 'Close' })).toBeInViewport({
    ratio: 1,
  });
  await ownPage.click();
  await expectBackAtCard();

  await page.goto(profileOf(author));
  await expect(ninth.locator('time')).toContainText(/\d:\d\d/);
  await ninth.getByRole('heading').click();
  await expectBackAtCard();
});

test('a card shows a transparent picture alone, and the placeholder only for one that has died', async ({
  page,
}) => {
  const [author, time] = [await absentMember(), Date.UTC(2006, 0, 1)];
  const background = { r: 0, g: 0, b: 0, alpha: 0 };
  const sent = await page.request.put('/api/pictures/blog/clear', {
    headers: { authorization: `Bearer ${author.token}` },
    data: await sharp({
      create: { width: 40, height: 30, channels: 4, background },
    })
      .png()
      .toBuffer(),
  });
  const { url } = await sent.json();
  const clear = await olderPost({ time, imageUrl: url, authorId: author.uid });
  const dead = await olderPost({ time: time - 1, imageUrl: `${url}.gone` });

  await page.goto(feedFrom(time));
  await expect(card(page, dead).locator('img')).toHaveAttribute(
    'src',
    '/placeholder.svg',
  );
  const picture = card(page, clear).locator('img');
  await expect(picture).toHaveJSProperty('naturalWidth', 40);
  await expect(picture).toHaveCSS('background-image', 'none');

  await page.goto(profileOf(author));
  await picture.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(clear);
});

test('a stored post of addresses or headings makes a page of ordinary size', async ({
  request,
}) => {
  for (const [content, format] of [
    ['a.co '.repeat(20_000), null],
    [`${'a.co '.repeat(19)}\n\n`.repeat(1000), 'markdown'],
    ['# a.co\n'.repeat(4000), 'markdown'],
  ]) {
    const slug = await olderPost({ time: 1, content, format });
    const html = await (await request.get(`/posts/${slug}`)).text();
    expect(html.match(/<a href="https:\/\/a\.co/g)).toHaveLength(300);
    expect(html.length).toBeLessThan(600_000);
  }
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a post has its formatting and never HTML, and leads to its author’s other posts', async ({
    page,
  }) => {
    const author = await absentMember();
    const title = `</script><b>${unique()}</b> ]]>`;
    const { slug } = await publish(author, {
      title,
      markdown: true,
      content: `# Heading\n\n*One*\n**two**\n\n> Quoted\n\n- Item\n\n[Good](example.org) [Bad](javascript:alert(1)) <img src=x onerror=alert(1)> ![Far](https://example.org/a.png)\n\n${'word '.repeat(640)}Selah`,
    });
    await page.goto(`/posts/${slug}`);
    const post = page.getByRole('article');
    await expect(post.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(post).toContainText('3 min read');
    await expect(post.locator('h2, em, strong, blockquote, li')).toHaveText([
      'Heading',
      'One',
      'two',
      'Quoted',
      'Item',
    ]);
    await expect(post.locator('br')).toHaveCount(1);
    await expect(post).toContainText('Bad <img src=x onerror=alert(1)>');
    await expect(post.locator('img')).toHaveCount(0);
    await expect(post.getByRole('link')).toHaveText([
      author.name,
      'Good',
      'Far',
    ]);
    await expect(post.getByRole('link', { name: 'Good' })).toHaveAttribute(
      'rel',
      /ugc nofollow/,
    );

    const older = await Promise.all(
      Array.from({ length: 24 }, (_, n) =>
        olderPost({ time: 1e11 - n, authorId: author.uid }),
      ),
    );
    await post.getByRole('link', { name: author.name }).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      `${author.name}'s Blogs`,
    );
    const titles = page.getByRole('heading', { level: 3 });
    await expect(titles).toHaveText([title, ...older.slice(0, 11)]);
    await expect(card(page, title)).toContainText(/Heading\s+One.+word…/s);
    await page.getByRole('link', { name: 'Older posts' }).click();
    await expect(titles).toHaveText(older.slice(11, 23));
    await page.getByRole('link', { name: 'Older posts' }).click();
    await expect(titles).toHaveText(older.slice(23));
    await page.getByRole('link', { name: 'Newer posts' }).click();
    await expect(titles).toHaveText(older.slice(11, 23));
    await page.getByRole('link', { name: 'Newer posts' }).click();
    await expect(page).toHaveURL(profileOf(author));

    await page.goto(feedFrom(1e11 - 12));
    await page.getByRole('link', { name: 'Newer posts' }).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      older.slice(0, 12),
    );
  });
});
