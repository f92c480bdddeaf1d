import sharp from 'sharp';
import { GET as media } from '@/app/media/[...path]/route';
import { GET as artwork } from '@/app/podcast.jpg/route';
import { GET as podcast } from '@/app/podcast.xml/route';
import { GET as topicFeed } from '@/app/topics/[key]/feed.xml/route';
import { routes } from '@/lib/shared/routes';
import { shareTitle } from '@/lib/site/seo/share-title';
import { channelOf, childrenOf, textsOf } from '@/testing/feeds';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import {
  edit,
  olderPost,
  publish,
  readFeed,
  readPublicly,
  readRss,
  readSitemap,
} from '@/testing/posts';
import { uploadRecording } from '@/testing/recordings';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { hasPodcast } from './podcast';
import { topicPage } from './published';

const SITE = 'http://localhost:3000';

const itemsOf = (xml) => childrenOf(channelOf(xml), 'item');
const titlesIn = (xml) => itemsOf(xml).map((item) => textsOf(item).title);
const readTopicFeed = (key: string) =>
  call(topicFeed, { path: routes.topicFeed(key) });

test('RSS carries the whole text, with whole addresses, and its description has the words alone', async () => {
  const author = await newMember();
  const picture = (await upload(author, { kind: 'blog' })).body;
  const { slug } = await publish(author, {
    markdown: true,
    picture,
    alt: '"><b>',
    topics: ['Q & <A>', 'Γνῶσις'],
    content: `[Thomas](https://example.org/wiki/Thomas_(apostle)) and [us](/about) <b>]]>\n\n${'Amen '.repeat(400)}*Selah*`,
  });
  const [item] = itemsOf(await readRss());
  const { description, 'content:encoded': html } = textsOf(item);
  expect(description).toMatch(
    /^Thomas and us &#60;b&#62;]]&#62;<br><br>Amen .+…$/,
  );
  expect(html).toContain(`<img src="${SITE}${picture.url}" alt="&#34;&#62;`);
  expect(html).toContain(`href="${SITE}/about"`);
  expect(html).toContain('<em>Selah</em>');
  expect(html).not.toContain('<b>');
  expect(childrenOf(item, 'category').map(({ text }) => text)).toEqual([
    'Q & <A>',
    'Γνῶσις',
  ]);

  expect((await readPublicly(slug)).body.excerpt).toMatch(/^Thomas and us/);
  expect((await readFeed()).body.cards[0].excerpt).toMatch(
    /^Thomas and us <b>]]>\nAmen/,
  );
});

test('a topic in any script is paged newest first, has a feed, and takes no post of a longer name', async () => {
  const word = unique();
  const [name, key] = [`Γνῶσις ${word}`, `γνωσις-${word}`];
  const hidden = await newMember({ status: 'suspended' });
  const titles = Array.from({ length: 28 }, unique);
  const post = (title, date, fields) =>
    olderPost({ title, content: 'Amen', date, ...fields });
  await Promise.all([
    ...titles.map((title, n) =>
      post(title, 9e11 - n, {
        topics: [n ? name.toUpperCase() : name],
        authorDisplayName: 'Sample Guest',
      }),
    ),
    post(unique(), 9e11 + 1, { topics: [key], authorId: hidden.uid }),
    post(unique(), 9e11 + 2, { topics: [`${name} 2`] }),
  ]);

  const first = await topicPage(name);
  const second = await topicPage(key, first.next);
  const third = await topicPage(key, second.next);
  expect(first.topic).toEqual({ key, name });
  expect(
    [first, second, third].flatMap(({ cards }) =>
      cards.map(({ title }) => title),
    ),
  ).toEqual(titles);
  expect([second.previous, third.previous, third.next]).toEqual([
    null,
    first.next,
    null,
  ]);

  const { body } = await readTopicFeed(key);
  expect(titlesIn(body)).toEqual(titles.slice(0, 12));
  expect(textsOf(channelOf(body)).link).toBe(SITE + routes.topic(key));
  expect(textsOf(itemsOf(body)[0])['dc:creator']).toBe('Sample Guest');
  expect(await readSitemap()).toContain(`${routes.topic(key)}</loc>`);
  expect(await shareTitle(routes.topic(key))).toBe(name);
  expect(await readTopicFeed('$.#')).toMatchObject(refusal(404));
});

test('a draft’s, a scheduled, a withdrawn and a suspended author’s post show neither topic nor recording', async () => {
  const author = await newMember();
  async function write(fields = {}) {
    const [word, { body: recording }] = [
      unique(),
      await uploadRecording(author),
    ];
    return publish(author, {
      title: word,
      topics: [word],
      recording,
      ...fields,
    });
  }
  async function placesOf({ title: word }) {
    const shown = {
      page: await topicPage(word),
      feed: String((await readTopicFeed(word)).body),
      share: await shareTitle(routes.topic(word)),
      sitemap: await readSitemap(),
      podcast: String((await call(podcast)).body),
    };
    return Object.keys(shown).filter((place) =>
      JSON.stringify(shown[place])?.includes(word),
    );
  }

  const [published, withdrawn] = [await write(), await write()];
  expect(await placesOf(published)).toHaveLength(5);
  expect((await edit(author, withdrawn, { draft: true })).status).toBe(200);
  const draft = await write({ draft: true });
  const scheduled = await write({ publishAt: '2099-01-01T00:00:00Z' });
  for (const post of [withdrawn, draft, scheduled])
    expect(await placesOf(post)).toEqual([]);

  await node(`members/${author.uid}/status`).set('suspended');
  expect(await placesOf(published)).toEqual([]);
});

test('the podcast lists every recording, as Apple Podcasts asks, and is offered only once it has one', async () => {
  await node('recordedPosts').remove();
  expect(await hasPodcast()).toBe(false);
  expect(itemsOf((await call(podcast)).body)).toEqual([]);

  const author = await newMember();
  const { body: recording } = await uploadRecording(author);
  const post = await publish(author, { recording });
  const older = Array.from({ length: 55 }, unique);
  await Promise.all(
    older.map((title, n) =>
      olderPost({ title, content: 'Amen', recording, date: 8e11 - n }),
    ),
  );
  await publish(author);
  expect(await hasPodcast()).toBe(true);

  const { body } = await call(podcast);
  expect(titlesIn(body)).toEqual([post.title, ...older]);
  const [episode] = itemsOf(body);
  expect(textsOf(episode)).toMatchObject({
    guid: post.id,
    pubDate: new Date(post.date).toUTCString(),
    'itunes:duration': '1',
    'itunes:author': author.name,
  });
  const { url, length, type } = childrenOf(episode, 'enclosure')[0].attributes;
  expect(url).toBe(SITE + recording.url);
  expect((await call(media, { path: url })).headers).toMatchObject({
    'x-stated-length': length,
    'content-type': type,
    'cache-control': expect.stringMatching(/^public/),
  });

  const channel = channelOf(body);
  expect(textsOf(channel)).toMatchObject({
    language: 'en',
    'itunes:explicit': 'false',
  });
  expect(childrenOf(channel, 'itunes:category')[0].attributes.text).toBe(
    'Religion & Spirituality',
  );
  expect(childrenOf(channel, 'itunes:image')[0].attributes.href).toBe(
    `${SITE}/podcast.jpg`,
  );
  expect(await sharp((await call(artwork)).body).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1400,
    height: 1400,
    channels: 3,
  });
});
