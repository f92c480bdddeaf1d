import { GET as ownPosts } from '@/app/api/posts/route';
import { SHIPPED } from '@/lib/platform/content/content';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { newMember, unique } from '@/testing/people';
import {
  edit,
  EVERYWHERE,
  olderPost,
  placesShowing,
  publish,
  readFeed,
  readPublicly,
  readRss,
  readSitemap,
} from '@/testing/posts';
import { changeProfile, handleOf } from '@/testing/profiles';
import { call, refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';
import { authorPage } from './published';

const { pages } = SHIPPED;

const titlesOf = (posts) => posts.map(({ title }) => title);

describe('a post from an earlier site', () => {
  test('reads as it was typed, and keeps its date and picture through an edit', async () => {
    const author = await newMember();
    const stored = {
      title: unique(),
      content: '# not a heading\n\n\n  *nor* <b>this</b>',
      imageUrl: 'https://firebasestorage.googleapis.com/v0/b/old/o/a.jpg',
      authorId: author.uid,
      date: '3/1/2021',
    };
    const post = await olderPost(stored);
    expect((await readPublicly(stored.title)).body).toMatchObject({
      content: stored.content,
      markdown: false,
      picture: { url: stored.imageUrl },
      date: '2021-03-01',
      authorHandle: await handleOf(author),
    });

    await edit(author, post, { content: 'Revised' });
    expect(await storedValue(`blogPosts/${post.id}`)).toMatchObject({
      ...stored,
      content: 'Revised',
      sortKey: post.sortKey,
    });
  });

  test('needs only a title and content', async () => {
    const { slug } = await olderPost({
      title: 1945,
      content: 'Found in a jar.',
      imageUrl: 'https://example.org/150',
      date: 'long ago',
    });
    expect((await readPublicly(slug)).body).toMatchObject({
      title: '1945',
      authorName: 'Unknown Author',
      authorHandle: null,
      picture: null,
      date: null,
    });
    expect(await readSitemap()).toContain(`/posts/${slug}</loc></url>`);
  });

  test('with no content is shown nowhere', async () => {
    const [title, uid] = [unique(), unique()];
    await olderPost({ title, authorId: uid, date: new Date().toISOString() });
    expect(await placesShowing(title, { uid })).toEqual([]);
  });

  test('takes its place by its date, however that was written', async () => {
    const authorId = unique();
    const dates = ['12/31/2020', '2021-01-02', 'Feb 3, 2021', 1617235200000];
    for (const index of [2, 0, 3, 1]) {
      const date = dates[index];
      await olderPost({ title: `${date}`, content: 'Text', authorId, date });
    }
    expect(titlesOf((await authorPage(authorId)).items)).toEqual(
      dates.map(String).reverse(),
    );
  });
});

test('the feed and a profile are paged newest first, step over hidden posts, and carry no whole body', async () => {
  const [authorId, hidden] = [
    unique(),
    await newMember({ status: 'suspended' }),
  ];
  const titles = Array.from({ length: 28 }, unique);
  const start = Date.UTC(2001, 0, 1);
  await Promise.all(
    titles.map((title, index) =>
      olderPost({
        title,
        content: `${'Amen '.repeat(200)}Selah`,
        authorId: index < 6 || index > 19 ? authorId : hidden.uid,
        date: start - index,
      }),
    ),
  );
  const shown = [...titles.slice(0, 6), ...titles.slice(20)];

  const first = (await readFeed({ before: sortKeyOf(start + 1, 'a') })).body;
  expect(titlesOf(first.cards)).toEqual(shown.slice(0, 12));
  expect(first.cards[0].excerpt).toMatch(/^(Amen ){20,40}Amen…$/);
  expect(JSON.stringify(first)).not.toContain('Selah');
  const second = (await readFeed({ before: first.next })).body;
  expect(titlesOf(second.cards).slice(0, 2)).toEqual(shown.slice(12));

  const newer = await authorPage(authorId);
  const older = await authorPage(authorId, newer.next);
  expect(titlesOf([...newer.items, ...older.items])).toEqual(shown);
  expect(newer.items[0].excerpt).toMatch(/^(Amen )+Amen…$/);
  expect(older).toMatchObject({ next: null, previous: null });
  expect(await readFeed({ before: '../members' })).toMatchObject(refusal(400));
});

test('each page leads back to the one before it, and an author pages through their own posts alone', async () => {
  const [author, hidden] = [
    await newMember(),
    await newMember({ status: 'suspended' }),
  ];
  const titles = Array.from({ length: 52 }, unique);
  const start = Date.UTC(1999, 0, 1);
  const isHidden = (index: number) => index >= 15 && index < 30;
  await Promise.all(
    titles.map((title, index) =>
      olderPost({
        title,
        content: 'Amen',
        authorId: (isHidden(index) ? hidden : author).uid,
        date: start - index,
      }),
    ),
  );
  for (const read of [
    async (before) => (await readFeed({ before })).body,
    (before) => authorPage(author.uid, before),
  ]) {
    const first = await read(sortKeyOf(start + 1, 'a'));
    const second = await read(first.next);
    const third = await read(second.next);
    expect(third.previous).toBe(first.next);
    expect((await read(third.next)).previous).toBe(second.next);
  }

  const own = [];
  for (let before = ''; before !== null;) {
    const { body } = await call(ownPosts, {
      as: author,
      query: before ? { before } : {},
    });
    expect(body.items.length).toBeLessThanOrEqual(12);
    own.push(...titlesOf(body.items));
    before = body.next;
  }
  expect(own).toEqual(titles.filter((_, index) => !isHidden(index)));
  expect((await call(ownPosts, { as: await newMember() })).body.items).toEqual(
    [],
  );
  expect(await call(ownPosts, { as: hidden })).toMatchObject(refusal(403));
  expect(await call(ownPosts)).toMatchObject(refusal(401));
});

test('a post follows its author’s name, hidden profile and suspension', async () => {
  const [author, title] = [await newMember(), unique()];
  await publish(author, { title });
  const displayName = `Sample ${unique()}`;
  await changeProfile(author, { displayName });
  const profile = `/users/${await handleOf(author)}<`;
  expect((await readFeed()).body.cards[0].authorName).toBe(displayName);
  expect(await readSitemap()).toContain(profile);

  await changeProfile(author, { hidden: true });
  expect((await readPublicly(title)).body.authorHandle).toBeNull();
  expect(await readSitemap()).not.toContain(profile);
  expect(await placesShowing(title, author)).toEqual(EVERYWHERE);

  await node(`members/${author.uid}/status`).set('suspended');
  expect(await placesShowing(title, author)).toEqual([]);
});

test('RSS keeps a member’s words as text', async () => {
  const author = await newMember({ name: 'Sample <&> Name' });
  const { date } = await publish(author, {
    title: '</script> ]]> & ]]>',
    content: '**Bold** <img src=x>\u0008\nNext',
    markdown: true,
  });
  const [, item] = /<item>(.*)<\/item>/.exec(await readRss());
  expect(item).toContain('<title>&#60;/script&#62; ]]&#62; &#38; ]]&#62;<');
  expect(item).toContain('<dc:creator>Sample &#60;&#38;&#62; Name<');
  expect(item).toContain(`<pubDate>${new Date(date).toUTCString()}<`);
  expect(item).toContain(
    '<description>Bold &#38;#60;img src=x&#38;#62;&#60;br&#62;Next<',
  );
});

test('the sitemap gives whole, encoded addresses with their true dates', async () => {
  const [author, word] = [await newMember(), unique()];
  const post = await publish(author, { title: `ἀ & ${word}` });
  const { updatedAt } = (await edit(author, post, { content: 'More' })).body;
  const sitemap = await readSitemap();
  const entry = (path, date) =>
    `<url><loc>http://localhost:3000${path}</loc>${date ? `<lastmod>${date}</lastmod>` : ''}</url>`;

  expect(sitemap).toContain(
    entry(`/posts/%E1%BC%80-${word}`, new Date(updatedAt).toISOString()),
  );
  for (const { path, file, updated } of pages)
    expect(sitemap).toContain(entry(path, file && updated));
});
