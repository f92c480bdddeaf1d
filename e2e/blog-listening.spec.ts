import { mp3, wav } from '@/testing/sounds';
import { absentMember } from './accounts';
import { audit } from './audit';
import { holdRequests } from './database-line';
import { expect, test, unique } from './fixtures';
import { card, publish } from './posts';

test('a visitor finds a recorded post in the feed, seeks in it, prints it and follows its topic', async ({
  page,
  request,
}) => {
  const [author, word, sound] = [await absentMember(), unique(), mp3(150)];
  const sent = await request.put(`/api/recordings/${word}`, {
    headers: { authorization: `Bearer ${author.token}` },
    data: sound,
  });
  const recording = await sent.json();
  const [topic, key] = [`Γνῶσις ${word}`, `γνωσις-${word}`];
  const topicPath = `/topics/${encodeURIComponent(key)}`;
  expect((await request.get(topicPath)).status()).toBe(404);
  const post = await publish(author, {
    content: 'A [lamp](https://example.org/lamp_(oil)) is **lit**.',
    markdown: true,
    topics: [topic],
    recording,
  });

  // What Safari and podcast apps ask first, as it leaves the real server.
  const probe = await request.get(recording.url, {
    headers: { range: 'bytes=0-1' },
  });
  expect([probe.status(), (await probe.body()).length]).toEqual([206, 2]);
  expect(probe.headers()['content-length']).toBe('2');
  expect((await request.head(recording.url)).headers()).toMatchObject({
    'accept-ranges': 'bytes',
    'content-length': String(sound.length),
  });

  const heard = [];
  page.on('request', (each) => each.url().endsWith('.mp3') && heard.push(each));
  await page.goto('/blogs');
  await expect(card(page, post.title)).toContainText(
    /A lamp is lit\..+Audio, 3 min/,
  );
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  await expect(link('RSS feed')).toHaveAttribute('href', '/feed.xml');
  await expect(link('Podcast feed')).toHaveAttribute('href', '/podcast.xml');
  await card(page, post.title).getByRole('link', { name: 'Read More' }).click();
  const player = page.locator('audio');
  await expect(player).toBeVisible();
  await link('Open it on its own page').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(post.title);
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    'A lamp is lit.',
  );
  await audit(page, 'a post with a recording and a topic');
  expect(heard).toEqual([]);

  await player.evaluate(async (audio: HTMLAudioElement) => {
    await audio.play();
    audio.currentTime = 140;
  });
  await expect
    .poll(() => player.evaluate((audio: HTMLAudioElement) => audio.currentTime))
    .toBeGreaterThan(140);

  await page.emulateMedia({ media: 'print' });
  await expect(
    page.locator('nav, audio, button, footer').filter({ visible: true }),
  ).toHaveCount(0);
  await expect(page.getByText(`/posts/${post.slug}`)).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await link(topic).click();
  await expect(page).toHaveURL(topicPath);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(topic);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(post.title);
  await audit(page, 'a topic');
  const feed = await request.get(await link('RSS feed').getAttribute('href'));
  expect(await feed.text()).toContain(`<category>${topic}</category>`);
  expect((await request.get(`/topics/${topic}`)).url()).toContain(topicPath);

  await publish(author, { draft: true }, post);
  expect((await request.get(topicPath)).status()).toBe(404);
});

test('a recording can be refused, cancelled, retried, removed and put back', async ({
  newMember,
}) => {
  const { page, name } = await newMember();
  await page.goto(`/blogs/${name.replaceAll(' ', '')}`);
  const press = (name: string) =>
    page.getByRole('button', { name, exact: true }).click();
  await press('Create Blog');
  await page.getByText('More', { exact: true }).click();
  const field = page.getByRole('group', { name: 'Recording' });
  const choose = (buffer: Buffer) =>
    field
      .locator('input')
      .setInputFiles({ name: 'Homily.mp3', mimeType: 'audio/mpeg', buffer });

  await choose(wav());
  await expect(field.getByRole('alert')).toContainText('That file is a WAV.');
  await press('Go on without it');

  const answer = await holdRequests(page, '**/api/recordings/**');
  await choose(mp3(5));
  await expect(field.getByRole('progressbar')).toBeVisible();
  await press('Cancel the recording’s upload');
  await expect(field.getByRole('progressbar')).toHaveCount(0);
  answer();

  await page.route('**/api/recordings/**', (route) => route.abort(), {
    times: 1,
  });
  await choose(mp3(9));
  await press('Retry');
  await press('Remove recording');
  await expect(field.locator('audio')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(field).toContainText('Listen · 9 sec');

  await choose(wav());
  await expect(field.getByRole('alert')).toBeInViewport();
  await expect(field).toContainText('Listen · 9 sec');
  await audit(page, 'a recording whose replacement was refused');
});
