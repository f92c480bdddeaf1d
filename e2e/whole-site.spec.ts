import sharp from 'sharp';
import { SHIPPED } from '@/lib/platform/content/content';
import { coursesIn } from '@/lib/platform/content/programs';
import { startForwarder } from '@/testing/forwarder';
import { absentMember } from './accounts';
import { disconnect, firestore } from './backend';
import { fields, fillIn, RECEIVED, submit } from './contact-screen';
import { crawl, readHtml, readXml, withoutFragment } from './crawler';
import { expect, test } from './fixtures';
import { card, feedFrom, olderPost, profileOf, publish } from './posts';
import { startSite } from './site-process';

const { community, pages } = SHIPPED;
const courses = coursesIn(SHIPPED);

// These need a site whose settings and every post are known, so they share one of their own.
test.describe.configure({ mode: 'default' });

const AWKWARD = '</script> ]]> & <b> ]]>';
const MARCH = Date.UTC(2027, 2, 1);
const DATES = ['2027-03-01', '3/1/2027', '2027-03-01T02:00:00Z'];

let site, forwarder, author, posts, older;

test.beforeAll(async () => {
  forwarder = await startForwarder();
  site = await startSite({
    env: { TZ: 'UTC', CONTACT_FORWARD_URL: forwarder.url },
  });
  author = await absentMember({ site });
  posts = [];
  for (const title of [AWKWARD, 'Γνῶσις', 'Γνῶσις', 'Contact'])
    posts.push(await publish(author, { title, content: `On ${posts.length}` }));
  older = await Promise.all(
    Array.from({ length: 10 }, (_, n) => {
      const dated = DATES[n]
        ? { time: MARCH, date: DATES[n] }
        : { time: n * 1e11 };
      return olderPost(
        { ...dated, authorId: author.uid, content: `Old ${n}` },
        site,
      );
    }),
  );
});

test.afterAll(async () => {
  forwarder.stop();
  await disconnect(site);
  await site.stop();
});

const at = (path: string) => new URL(path, site.url).href;
const textAt = async (path: string) => (await fetch(at(path))).text();
const postPath = (slug: string) => `/posts/${encodeURIComponent(slug)}`;
const repeated = (values: string[]) =>
  values.filter((value, index) => values.indexOf(value) !== index);

test('a crawl from the home page finds every public page, each with its own facts, and no broken link', async ({
  page,
}) => {
  const visits = await crawl(page, site.url);
  const indexed = new Map();
  for (const [address, { status, html, targets }] of visits) {
    expect.soft(status, address).toBe(200);
    for (const url of targets.filter(({ hash }) => hash)) {
      expect
        .soft(visits.get(withoutFragment(url)).html.ids, `${address} to ${url}`)
        .toContain(decodeURIComponent(url.hash.slice(1)));
    }
    if (!html || html.noindex) continue;
    expect.soft(html, address).toMatchObject({
      title: expect.stringContaining(community.name),
      description: expect.stringMatching(/\S/),
      canonical: expect.stringContaining(site.url),
      shareImage: expect.stringContaining(site.url),
      headings: 1,
      waiting: false,
    });
    indexed.set(at(html.canonical), html);
  }

  const listed = await readXml(page, await textAt('/sitemap.xml'), 'loc');
  const expected = [
    ...pages.map(({ path }) => path),
    ...[...posts.map(({ slug }) => slug), ...older].map(postPath),
    profileOf(author),
  ].map(at);
  expect(listed).toEqual(expect.arrayContaining(expected));
  expect([...indexed.keys()]).toEqual(expect.arrayContaining(listed));
  const laterPages = [...indexed.keys()].filter((url) => !listed.includes(url));
  expect(laterPages.sort()).toEqual([
    expect.stringContaining('/blogs?before='),
    expect.stringContaining(`${profileOf(author)}/`),
  ]);

  const facts = (name) => [...indexed.values()].map((html) => html[name]);
  expect(repeated(facts('title'))).toEqual([]);
  expect(repeated(facts('description'))).toEqual([]);
  expect(repeated(listed.map((url) => indexed.get(url).shareImage))).toEqual(
    [],
  );
  for (const image of new Set(facts('shareImage'))) {
    const bytes = await (await fetch(image)).arrayBuffer();
    expect(await sharp(bytes).metadata(), image).toMatchObject({
      width: 1200,
      height: 630,
    });
  }
});

test('structured data and RSS say what search engines ask for, and a title stays text', async ({
  page,
}) => {
  async function dataAt(path: string) {
    const { data } = await readHtml(page, await textAt(path));
    for (const each of data)
      expect(each['@context']).toBe('https://schema.org');
    return Object.fromEntries(data.map((each) => [each['@type'], each]));
  }
  const provider = { '@type': 'Organization', name: community.name };
  const { Organization } = await dataAt('/');
  expect(Organization).toMatchObject({ ...provider, url: at('/') });

  const { ItemList } = await dataAt('/seminary');
  expect(courses.length).toBeGreaterThanOrEqual(3);
  expect(ItemList.itemListElement).toMatchObject(
    courses.map(({ name, summary, path, id }, index) => ({
      position: index + 1,
      item: { name, description: summary, url: at(`${path}#${id}`), provider },
    })),
  );
  expect((await dataAt('/seminary/foundations')).Course).toMatchObject({
    provider,
    offers: { price: 300, priceCurrency: 'USD' },
  });

  const [{ slug, date }] = posts;
  const person = { name: author.name, url: at(profileOf(author)) };
  const { BlogPosting, BreadcrumbList } = await dataAt(postPath(slug));
  expect(BlogPosting).toMatchObject({
    headline: AWKWARD,
    datePublished: date,
    dateModified: date,
    author: person,
  });
  expect(BreadcrumbList.itemListElement).toMatchObject([
    { position: 1, item: at('/') },
    { position: 2, item: at('/blogs') },
    { position: 3, name: AWKWARD },
  ]);
  const { ProfilePage } = await dataAt(profileOf(author));
  expect(ProfilePage.mainEntity).toEqual({ '@type': 'Person', ...person });
  expect(JSON.stringify([Organization, BlogPosting])).not.toContain(
    'placeholder',
  );

  const titles = await readXml(page, await textAt('/feed.xml'), 'item title');
  expect(titles).toContain(AWKWARD);
});

test('with the server in UTC and the reader in Los Angeles, a date with no time stays on its day', async ({
  newVisitor,
}) => {
  const page = await newVisitor({
    timezoneId: 'America/Los_Angeles',
    locale: 'en-US',
  });
  await page.goto(at(feedFrom(MARCH)));
  const dateOf = (index) => card(page, older[index]).locator('time');
  await expect(dateOf(2)).toHaveText(/^February 28, 2027.+6:00\sPM$/);
  await expect(dateOf(0)).toHaveText('March 1, 2027');
  await expect(dateOf(1)).toHaveText('March 1, 2027');
  await page.goto(at(postPath(older[2])));
  await expect(page.locator('article time')).toContainText('February 28');
});

test('a visitor is told that a message was received while the forwarder hangs, and it is stored', async ({
  newVisitor,
}) => {
  forwarder.reply = 'hang';
  const page = await newVisitor({
    extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.12' },
  });
  await page.goto(at('/contact'));
  await fillIn(page, ['Sample Visitor', 'visitor@example.org', 'Peace']);
  await submit(page).click();
  await expect(page.getByText(RECEIVED)).toBeVisible();
  await expect(fields(page)[2]).toHaveValue('');
  const { docs } = await firestore(site).collection('enquiries').get();
  expect(docs.map((doc) => doc.data())).toMatchObject([
    { message: 'Peace', forwarding: 'failed' },
  ]);
  expect(forwarder.received).toHaveLength(1);
});

test('cached pages follow a title published twice, an edit and a deletion at once', async () => {
  const [writer, word] = [await absentMember({ site }), 'redux'];
  const title = `Γνῶσις ${word}`;
  const lists = [
    '/blogs',
    profileOf(writer),
    `/search?q=${word}`,
    '/sitemap.xml',
  ];
  const linking = async (path) => {
    const texts = await Promise.all(lists.map(textAt));
    return lists.filter((_, index) => texts[index].includes(path));
  };
  const address = `/posts/${encodeURIComponent(`γνῶσις-${word}`)}`;
  expect(await textAt(profileOf(writer))).toContain('No blogs found.');
  expect((await fetch(at(address))).status).toBe(404);

  const first = await publish(writer, { title });
  const second = await publish(writer, { title });
  expect(await textAt(address)).toContain(`<title>${title}, by`);
  expect(await textAt(`${address}-2`)).toContain(`<title>${title} (2), by`);
  expect(await linking(`${address}-2`)).toEqual(lists);

  await publish(writer, { title: 'Renamed' }, first);
  expect(await textAt(address)).toContain('<title>Renamed, by');

  await writer.callApi('DELETE', `/api/posts/${second.id}`);
  expect((await fetch(at(`${address}-2`))).status).toBe(404);
  expect(await linking(`${address}-2`)).toEqual([]);
});
