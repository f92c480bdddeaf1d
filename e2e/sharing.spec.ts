import sharp from 'sharp';
import { SHIPPED } from '@/lib/platform/content/content';
import { absentMember } from './accounts';
import { readHtml } from './crawler';
import { expect, test } from './fixtures';
import { profileOf, publish } from './posts';

const { community } = SHIPPED;

test('what does not exist answers 404, and members’ pages ask not to be indexed', async ({
  page,
  request,
}) => {
  for (const path of [
    '/posts/none',
    '/posts/a.b%23',
    '/users/Nobody',
    `${profileOf(await absentMember())}/none`,
    '/blogs?before=none',
    '/share/posts/any-words-at-all',
  ])
    expect.soft((await request.get(path)).status(), path).toBe(404);

  for (const path of ['/meta', '/profileList', '/blogs/Any', '/search?q=a']) {
    const html = await (await request.get(path)).text();
    expect.soft((await readHtml(page, html)).noindex, path).toBe(true);
  }
});

test('robots.txt names the sitemap, and the manifest’s icons are the size that it says', async ({
  request,
  baseURL,
}) => {
  const robots = await (await request.get('/robots.txt')).text();
  expect(robots).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  expect(robots).not.toMatch(/^Disallow: \/$/m);

  const manifest = await (await request.get('/manifest.webmanifest')).json();
  expect(manifest.name).toBe(community.name);
  expect(manifest.icons).not.toEqual([]);
  for (const { src, sizes } of manifest.icons) {
    const bytes = await (await request.get(src)).body();
    const { width, height } = await sharp(bytes).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test('a share image bears the title, or the community’s name if the typeface cannot set it', async ({
  request,
}) => {
  const author = await absentMember();
  async function imageOf(path: string) {
    const response = await request.get(`/share${path}`);
    expect(response.headers()['content-type']).toBe('image/png');
    return response.body();
  }
  const plain = await imageOf('');
  for (const [title, legible] of [
    ['Ⲑⲱⲙⲁⲥ, Ψυχή', true],
    ['שלום', false],
    ['🕊️', false],
  ]) {
    const { slug } = await publish(author, { title });
    expect(plain.equals(await imageOf(`/posts/${slug}`)), title).toBe(!legible);
  }
});

test('a CDN may keep a page for 30 s, and never serves it stale', async ({
  request,
}) => {
  for (const path of ['/', '/seminary', '/meta', '/blogs', '/clergy'])
    expect((await request.get(path)).headers()['cache-control'], path).toBe(
      's-maxage=30',
    );
});
