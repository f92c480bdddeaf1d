import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { getStorage } from 'firebase-admin/storage';
import { GET } from '@/app/api/search/route';
import { discussionId, placeOf } from '@/lib/features/comments/keys';
import { comments } from '@/lib/features/comments/records';
import { events } from '@/lib/features/events/records';
import { seating } from '@/lib/features/rooms/seats';
import { readFile, saveFile } from '@/lib/firebase/files';
import { unavailable } from '@/lib/shared/errors';
import { filePages, itemsOf } from '@/lib/site/backups/sources';
import { newAdmin, setStanding } from '@/testing/administration';
import { bytesRead } from '@/testing/bytes-read';
import { NOW, storedMessage } from '@/testing/chat';
import { request } from '@/testing/every-route';
import { newGathering } from '@/testing/gatherings';
import { emptyQueues, setClockAhead, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { edit, publish, remove } from '@/testing/posts';
import { changeProfile } from '@/testing/profiles';
import { call, refusal } from '@/testing/requests';
import { storedIn, storedRoom } from '@/testing/rooms';
import { anyProse, anyQuery, scanFinds } from '@/testing/search';
import { node, storedFiles, storedValue } from '@/testing/stored';
import { keepCopy, readCopy, readState } from './copies';
import { renewIndex } from './upkeep';

let admin, author, reader;
beforeAll(async () => {
  [admin, author, reader] = await Promise.all([
    newAdmin(),
    newMember(),
    newMember(),
  ]);
});

async function ask(q: string, as?, more = {}) {
  const { status, body } = await call(GET, { as, query: { q, ...more } });
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

/** The addresses on every page. */
async function found(q: string, as?, more = {}) {
  const urls = [];
  for (let after = ''; after !== null;) {
    const { items, next } = await ask(q, as, { ...more, after });
    urls.push(...items.map(({ url }) => decodeURIComponent(url)));
    after = next;
  }
  return urls;
}

const NOTHING = {
  items: [],
  next: null,
  kinds: [],
  near: false,
  partial: false,
};
const address = ({ slug }) => `/posts/${slug}`;

/** Runs `work` on a server that holds no index. The usual one sees none of it. */
async function onNewServer(work) {
  const usual = globalThis.searchIndexes;
  globalThis.searchIndexes = undefined;
  return work().finally(() => (globalThis.searchIndexes = usual));
}

const planted = [];
/** Stores posts as a release left them: with no time of writing, and no entry in any index. */
async function plant(contents: string[], authorId = author.uid) {
  const ids = contents.map(() => unique());
  planted.push(...ids);
  await node('blogPosts').update(
    Object.fromEntries(
      ids.map((id, at) => [
        id,
        { title: 'Sample', content: contents[at], slug: id, authorId },
      ]),
    ),
  );
  await node('searchIndex').remove();
  globalThis.searchIndexes = undefined;
  return ids.map((slug) => address({ slug }));
}
afterEach(async () => {
  if (planted.length === 0) return;
  await node('blogPosts').update(
    Object.fromEntries(planted.splice(0).map((id) => [id, null])),
  );
});

const LONG = 'Peace be with you. '.repeat(6000);

const storedWords = async () =>
  (await Promise.all((await storedFiles('searchIndex')).map(readFile)))
    .map((bytes) => gunzipSync(bytes).toString())
    .join();

test('a result has its address, title and excerpt, with the words marked', async () => {
  const word = unique();
  const post = await publish(author, {
    title: `On ${word}`,
    content: 'Of *gnōsis*, or Γνῶσις.',
    markdown: true,
  });
  const { body, headers } = await call(GET, { query: { q: `γνωσις ${word}` } });
  expect(headers['cache-control']).toBe('private, no-store');
  expect(body).toMatchObject({
    items: [
      {
        kind: 'post',
        url: address(post),
        title: `On ${word}`,
        excerpt: 'Of gnōsis, or Γνῶσις.',
        marks: { title: [[3, 3 + word.length]], excerpt: [[14, 20]] },
      },
    ],
    next: null,
  });
  expect((await found('γνωσις'))[0]).toBe('/glossary#gnosis');
  expect(
    (await ask('parish', undefined, { kind: 'parish' })).items[0].url,
  ).toMatch(/^\/parishes\/./);
});

test('a post is found at once by its words as they now are, and gone at once', async () => {
  const [before, after, topic] = [unique(), unique(), unique()];
  expect(await ask(before)).toEqual(NOTHING);
  const first = await publish(author, { content: before, topics: [topic] });
  expect(await found(`${before} ${topic}`)).toEqual([address(first)]);
  const { body: post } = await edit(author, first, { content: after });
  expect(await ask(before)).toEqual(NOTHING);
  expect(await found(after)).toEqual([address(post)]);
  const { body: draft } = await edit(author, post, { draft: true });
  expect(await ask(after, author)).toEqual(NOTHING);
  await edit(author, draft, { draft: false });
  expect(await found(after)).toEqual([address(post)]);
  await node(`blogPosts/${post.id}/content`).set('Changed in the console.');
  expect(await ask(after)).toEqual(NOTHING);
  await remove(author, post);
  expect(await ask(topic)).toEqual(NOTHING);
});

test('bios, addresses, links and joining links are not searched', async () => {
  const word = unique();
  await changeProfile(author, { bio: word });
  await publish(author, {
    content: `[A link](example.org/${word})`,
    markdown: true,
  });
  const event = await newGathering(admin, '2090-03-05', {
    online: true,
    joinUrl: `https://example.org/${word}`,
    membersOnly: true,
  });
  expect(await ask(word, reader)).toEqual(NOTHING);
  expect(await ask(`"${author.email}"`, reader)).toEqual(NOTHING);
  await event.remove();
});

test('among the posts of a release, a phrase is first, two words find the two, and the pages reach the end', async () => {
  const [light, world] = [unique(), unique()];
  const urls = await plant([
    `${light} of the ${world}`,
    `${world} and ${light} ${light}`,
    ...Array(1000).fill(light),
    ...Array(1000).fill(world),
  ]);
  expect(await found(`${light} of the ${world}`)).toEqual(urls.slice(0, 2));
  const all = await found(light, undefined, { limit: '50' });
  expect(all.toSorted()).toEqual(urls.slice(0, 1002).sort());
});

test('a suspended member’s posts hide nobody else’s, and come back with them', async () => {
  const [word, loud] = [unique(), await newMember()];
  await plant(Array(60).fill(`${word} ${word}`), loud.uid);
  const post = await publish(author, { content: word });
  expect(await found(word)).toHaveLength(61);
  await setStanding(admin, loud, { status: 'suspended' });
  expect(await ask(word)).toMatchObject({
    items: [{ url: address(post) }],
    next: null,
  });
  await setStanding(admin, loud, { status: 'active' });
  expect(await found(word)).toHaveLength(61);
});

test('a surname finds an author and their posts, as they are now called, and never a member who has none', async () => {
  const [before, after, as] = [unique(), unique(), await newMember()];
  await changeProfile(as, { displayName: `Sample ${before}` });
  expect(await ask(before)).toEqual(NOTHING);
  const post = await publish(as);
  expect(await found(before)).toEqual([
    expect.stringMatching(/^\/users\//),
    address(post),
  ]);
  await changeProfile(as, { displayName: `Sample O’${after}` });
  expect(await ask(before)).toEqual(NOTHING);
  expect((await ask(`O${after}`)).kinds).toEqual(['post', 'author']);
  await changeProfile(as, { hidden: true });
  expect(await found(after)).toEqual([address(post)]);
  await changeProfile(as, { hidden: false });
  await remove(as, post);
  expect(await ask(after)).toEqual(NOTHING);
});

test('an event is found by its words and its day, until it is deleted', async () => {
  const word = unique();
  const event = await newGathering(admin, '2090-03-05', { repeat: 'weekly' });
  const url = `/seminary/events/${event.params.id}`;
  expect(await found('Sunday', undefined, { kind: 'event' })).toContain(url);
  await event.edit({ description: word });
  expect(await found(word)).toEqual([url]);
  await event.edit({ description: '', readings: `${word} 77` });
  expect(await found(`${word} 77`)).toEqual([url]);
  await event.cancel({ cancelled: true });
  expect((await ask(word)).items[0].detail).toMatch(/^Cancelled/);
  await event.remove();
  expect(await ask(word)).toEqual(NOTHING);
});

test('a comment is for members, while its writer and its post are in sight', async () => {
  const [word, edited, writer] = [unique(), unique(), await newMember()];
  const post = await publish(author);
  const path = `/api/comments/${unique()}`;
  await request(writer, 'PUT', path, { post: post.id, text: word });
  expect(await found(word, reader)).toEqual([
    expect.stringContaining(`${address(post)}#comments-`),
  ]);
  expect(await ask(word)).toEqual(NOTHING);
  await request(writer, 'PATCH', path, { text: edited });
  expect(await ask(word, reader)).toEqual(NOTHING);
  await setStanding(admin, writer, { status: 'suspended' });
  expect(await ask(edited, reader)).toEqual(NOTHING);
  await setStanding(admin, writer, { status: 'active' });
  expect(await found(edited, reader)).toHaveLength(1);
  await edit(author, post, { draft: true });
  expect(await ask(edited, reader)).toEqual(NOTHING);
});

test('a comment that was stored with no time of change is found', async () => {
  const [id, word, post] = [unique(), unique(), await publish(author)];
  await comments.create(id, {
    ...placeOf(id, 1),
    post: post.id,
    discussion: discussionId(post.id, post.slug),
    uid: author.uid,
    root: id,
    answers: null,
    text: word,
    at: 1,
  });
  expect(await onNewServer(() => found(word, reader))).toHaveLength(1);
});

test('a message is found, at its own address, as it is sent, edited and deleted', async () => {
  const [word, edited] = [unique(), unique()];
  const old = await storedMessage(author, { timestamp: 1 });
  await renewIndex();
  expect(await ask(word, reader)).toEqual(NOTHING);
  const path = await storedMessage(author, { text: word });
  expect(await found(word, reader)).toEqual([
    `/meta?message=${path.split('/')[1]}`,
  ]);
  await node(old).update({ text: edited, editedAt: NOW });
  expect(await found(edited, reader)).toHaveLength(1);
  await node('/').update({ [path]: null, [old]: null });
  expect(await ask(word, reader)).toEqual(NOTHING);
});

test('rooms and conversations show only to who may read them at that moment', async () => {
  const [word, as] = [unique(), await newMember({ role: 'faculty' })];
  const rooms = [
    await storedRoom('member'),
    await storedRoom('faculty'),
    await storedRoom('chosen', [as]),
    await storedRoom('direct', [as, author]),
  ];
  const urls = [];
  for (const room of rooms)
    urls.push(
      `/meta/${room}?message=${await storedIn(room, author, { text: word })}`,
    );
  const expectSees = async (who, ...numbers) =>
    expect((await found(word, who)).sort()).toEqual(
      numbers.map((at) => urls[at]).sort(),
    );

  await expectSees(as, 0, 1, 2, 3);
  expect((await ask(word, as)).items.map(({ title }) => title)).toContain(
    `${author.name} in your conversation with ${author.name}`,
  );
  await expectSees(admin, 0, 1);
  await expectSees(reader, 0);
  expect(await ask(word)).toEqual(NOTHING);
  await setStanding(admin, as, { role: 'member' });
  await expectSees(as, 0, 2, 3);
  await node('/').update(seating(rooms[2], as.uid, null));
  await expectSees(as, 0, 3);
  // The seat decides, as in the rules, and not the member's list of rooms.
  await node(`roomMembers/${rooms[3]}/${as.uid}`).remove();
  await expectSees(as, 0);
  await setStanding(admin, as, { status: 'suspended' });
  expect(await ask(word, as)).toEqual(NOTHING);
  expect(
    await call(GET, { as: { token: 'stale' }, query: { q: word } }),
  ).toMatchObject(refusal(401));
});

test('a passage is found by its words or its citation, by those who may read its text', async () => {
  const [id, word, edited] = [unique(), unique(), unique()];
  const name = `S${id}`;
  const path = `/api/admin/library/${id}`;
  const save = (words: string, membersOnly = false) =>
    request(admin, 'PUT', path, {
      title: `Sample ${name}`,
      names: [name],
      text: `1. ${'Peace. '.repeat(3000)}\n2. Light.\n3. The *${words}* is here.`,
      membersOnly,
    });
  await save(word);
  const passage = {
    url: `/library/${id}/3`,
    title: `${name} 3`,
    excerpt: `The ${word} is here.`,
  };
  expect((await ask(word)).items).toMatchObject([passage]);
  expect((await ask(`${name.toLowerCase()} 3`)).items).toMatchObject([passage]);
  expect(await found(name)).toEqual([`/library/${id}`]);
  await save(edited, true);
  for (const typed of [word, edited, name, `${name} 3`])
    expect(await ask(typed)).toEqual(NOTHING);
  expect(await ask(word, reader)).toEqual(NOTHING);
  expect(await found(edited, reader)).toEqual([passage.url]);
  await request(admin, 'DELETE', path);
  expect(await ask(edited, reader)).toEqual(NOTHING);
});

test('while Firestore is down the rest is searched, and the answer says so', async () => {
  const word = unique();
  const post = await publish(author, { content: word });
  jest.spyOn(events, 'page').mockRejectedValue(unavailable());
  expect(await ask(word)).toMatchObject({
    items: [{ url: address(post) }],
    partial: true,
  });
});

test('a slip is forgiven when the reader has nothing better, whatever others have', async () => {
  const word = unique();
  const slip = `${word.slice(0, 4)}ж${word.slice(4)}`;
  const post = await publish(author, { content: word });
  await storedIn(await storedRoom('chosen', [author]), author, { text: slip });
  expect(await ask(slip, author)).toMatchObject({
    kinds: ['message'],
    near: false,
  });
  expect(await ask(slip, reader)).toMatchObject({
    items: [{ url: address(post) }],
    kinds: ['post'],
    near: true,
  });
});

test('no match is missed and nothing hidden shows, on an old server or a new one', async () => {
  const [open, shut] = [
    await storedRoom('member'),
    await storedRoom('chosen', [author]),
  ];
  const mark = unique();
  const records = new Map();
  const step = fc.tuple(
    fc.constantFrom('post', open, shut),
    fc.nat(3),
    fc.option(anyProse),
    fc.array(anyQuery, { minLength: 3, maxLength: 3 }),
  );
  let matched = 0;
  await plant([LONG]);
  for (const [at, [where, number, words, queries]] of fc
    .sample(step, { seed: 325, numRuns: 36 })
    .entries()) {
    const key = `${where}-${number}`;
    const { post } = records.get(key) ?? {};
    const text = words && `${mark} ${words}`;
    records.delete(key);
    if (where !== 'post') {
      await node(`roomMessages/${where}/${key}`).set(
        text && { text, uid: author.uid, timestamp: 1, editedAt: NOW },
      );
      if (text && where === open)
        records.set(key, { text, url: `/meta/${where}?message=${key}` });
    } else if (text) {
      const saved = post
        ? (await edit(author, post, { content: text })).body
        : await publish(author, { content: text });
      records.set(key, { text, post: saved, url: address(saved) });
    } else if (post) await remove(author, post);

    for (const query of queries) {
      const searching = () => found(`${mark} ${query}`, reader, { limit: '3' });
      const urls = await (at % 6 === 5 ? onNewServer(searching) : searching());
      const urlsOf = (some) => some.map(({ url }) => url);
      const expected = urlsOf(
        [...records.values()].filter((each) => scanFinds(query, each)),
      );
      matched += expected.length;
      expect(urls).toEqual(expect.arrayContaining(expected));
      expect(urlsOf([...records.values()])).toEqual(
        expect.arrayContaining(urls),
      );
      expect(new Set(urls).size).toBe(urls.length);
    }
  }
  expect(matched).toBeGreaterThan(50);
});

describe('the stored copy', () => {
  test('spares a new server the records, is in no backup, and is not needed', async () => {
    const word = unique();
    const [url] = await plant([word, LONG, LONG]);
    setClockAhead(120_000);
    expect(await found(word)).toEqual([url]);
    const { result, bytes } = await onNewServer(() =>
      bytesRead(() => found(word)),
    );
    expect(result).toEqual([url]);
    expect(bytes).toBeLessThan(LONG.length * 2);
    for await (const { name } of itemsOf(filePages()))
      expect(name).not.toMatch(/^searchIndex/);

    await saveFile('searchIndex/posts', Buffer.from('Damaged'), {
      contentType: 'text/plain',
      cacheControl: 'private',
    });
    expect(await onNewServer(() => found(word))).toEqual([url]);
    expect(await storedWords()).toContain(word);

    jest.spyOn(console, 'warn').mockImplementation(() => {});
    jest.spyOn(console, 'error').mockImplementation(() => {});
    const file = Object.getPrototypeOf(getStorage().bucket().file('any'));
    for (const method of ['download', 'save'])
      jest.spyOn(file, method).mockRejectedValue(new Error('Storage is down.'));
    expect(await onNewServer(() => found(word))).toEqual([url]);
  });

  test('loses a member’s words with their account, and no server can put them back', async () => {
    const [word, kept, leaver] = [unique(), unique(), await newMember()];
    const room = await storedRoom('direct', [leaver, reader]);
    await storedIn(room, leaver, { text: word });
    await storedIn(room, reader, { text: `${kept} ${LONG}` });
    const [, handedOver] = await plant([LONG, `${word} ${word}`], 'wp-1');
    await publish(leaver, { title: word });
    await node(`postWords/${word}/earlier`).set(1);
    expect(await found(word, reader)).toHaveLength(3);
    await node(`blogPosts/${handedOver.split('/')[2]}/authorId`).set(
      leaver.uid,
    );
    expect(await storedWords()).toMatch(new RegExp(`${word}.+${word}`, 's'));
    const [{ generation }, stale] = [
      await readState(),
      await readCopy('posts'),
    ];

    expect((await request(leaver, 'DELETE', '/api/account')).body).toEqual({
      done: true,
    });
    await keepCopy('posts', stale, generation);
    expect(await ask(word, reader)).toEqual(NOTHING);
    const stored = await storedWords();
    expect([word, leaver.uid].filter((each) => stored.includes(each))).toEqual(
      [],
    );
    expect(await storedValue('postWords')).toBeNull();
  });

  test('loses what was deleted within a day, and format 1’s index goes after a week', async () => {
    const [word, inRoom] = [unique(), unique()];
    const room = await storedRoom('member');
    await storedIn(room, author, { text: `${inRoom} ${LONG}` });
    await plant([LONG]);
    const post = await publish(author, { content: word });
    await node('postWords/lamp/earlier').set(1);
    await ask(word, reader);
    expect(await storedWords()).toMatch(new RegExp(`${word}.+${inRoom}`, 's'));
    await remove(author, post);
    await node('/').update({
      [`rooms/${room}`]: null,
      [`roomMessages/${room}`]: null,
    });

    await emptyQueues('renew-search');
    await sweep();
    expect(await storedWords()).not.toMatch(new RegExp(`${word}|${inRoom}`));
    expect(await storedValue('postWords')).not.toBeNull();
    await node('searchIndex/began').set(Date.now() - 8 * 86_400_000);
    await emptyQueues('renew-search');
    await sweep();
    expect(await storedValue('postWords')).toBeNull();
  });
});

test.each(['', '""', '.#$[]/', '\ud800', 'x'.repeat(200), 'zqx/../zqx'])(
  'the query %# finds nothing, and does not fail',
  async (query) => expect(await ask(query)).toEqual(NOTHING),
);

test.each([
  [{ q: 'x'.repeat(201) }, 'at most 200'],
  [{ kind: 'prayer' }, 'one of page, post'],
  [{ after: 'nonsense' }, 'earlier answer'],
  [{ limit: '51' }, 'from 1 to 50'],
])('bad input is refused by its cause: %#', async (query, words) => {
  expect(await call(GET, { query })).toMatchObject(refusal(400, words));
});
