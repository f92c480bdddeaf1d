import { getStorage } from 'firebase-admin/storage';
import { Superseded, withLock } from '@/lib/firebase/lock';
import { search } from '@/lib/site/search/server';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import {
  edit,
  open,
  publish,
  readPublicly,
  readSitemap,
  remove,
  save,
} from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';

let author;
beforeAll(async () => {
  author = await newMember();
});

test('a title published twice has two addresses, which an edit changes no more than the date', async () => {
  const first = await publish(author, { title: 'Γνῶσις', content: 'First' });
  const second = await publish(author, { title: 'Γνῶσις', content: 'Second' });
  expect([first.slug, second.slug]).toEqual(['γνῶσις', 'γνῶσις-2']);

  const { body: changed } = await edit(author, first, { title: 'Σοφία' });
  const { slug, date, sortKey } = first;
  expect(changed).toMatchObject({ slug, date, sortKey });
  expect((await readPublicly('ΓΝῶΣΙΣ'.normalize('NFD'))).body).toMatchObject({
    title: 'Σοφία',
    date,
    modified: new Date(changed.updatedAt).toISOString(),
  });
  expect((await readPublicly(second.slug)).body.content).toBe('Second');
});

test('posts that race for one title each get an address of their own', async () => {
  const title = unique();
  const posts = await Promise.all(
    [1, 2, 3, 4].map(() => publish(author, { title })),
  );
  expect(posts.map(({ slug }) => slug).sort()).toEqual(
    ['', '-2', '-3', '-4'].map((number) => title + number),
  );
});

test.each(['', 'a/post', '.', '#', '$', 'x'.repeat(900)])(
  'the address %#, which no post could have, is not found',
  async (slug) => expect(await readPublicly(slug)).toMatchObject(refusal(404)),
);

test.each([false, true])(
  'a stale edit overwrites nothing (draft: %s)',
  async (draft) => {
    const opened = await publish(author, { draft });
    const { body: newer } = await edit(author, opened, { content: 'A', draft });
    expect(await edit(author, opened, { content: 'B', draft })).toMatchObject(
      refusal(409, 'changed somewhere else'),
    );
    expect((await open(author, opened)).body).toEqual(newer);
    expect(
      (await edit(author, newer, { content: 'B', draft })).body.content,
    ).toBe('B');
  },
);

test('an edit does not bring back a post that was deleted', async () => {
  const post = await publish(author);
  await remove(author, post);
  expect(await edit(author, post)).toMatchObject(
    refusal(409, 'deleted somewhere else'),
  );
  expect(await storedValue(`blogPosts/${post.id}`)).toBeNull();
});

test('of saves that race, one is kept and the rest are told', async () => {
  const post = await publish(author);
  const words = [unique(), unique(), unique()];
  const answers = await Promise.all(
    words.map((content) => edit(author, post, { content })),
  );
  const statuses = answers.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409, 409]);
  expect((await open(author, post)).body.content).toBe(
    words[statuses.indexOf(200)],
  );
  expect(await storedValue(`locks/post-${post.id}`)).toBeNull();
});

test('saves that race from one form leave one address, and only the words that were kept', async () => {
  const form = { id: unique(), editor: unique() };
  const titles = [unique(), unique(), unique()];
  await Promise.all(titles.map((title) => save(author, { ...form, title })));

  const { body: post } = await open(author, form);
  const [sitemap, slugs, { items }] = [
    await readSitemap(),
    await storedValue('postSlugs'),
    await search(post.title, []),
  ];
  expect(titles.filter((title) => sitemap.includes(title))).toEqual([
    post.slug,
  ]);
  expect(titles.filter((title) => slugs[title])).toEqual([post.slug]);
  expect(items.map(({ title }) => title)).toEqual([post.title]);
  expect(await storedValue(`locks/post-${form.id}`)).toBeNull();
});

test('the same save sent twice at once is answered twice, and makes one post', async () => {
  const form = { id: unique(), editor: unique(), title: unique() };
  const answer = { status: 200, body: { slug: form.title } };
  expect(
    await Promise.all([save(author, form), save(author, form)]),
  ).toMatchObject([answer, answer]);
});

test('a slow save does not undo the later one from the same form', async () => {
  const { body: picture } = await upload(author, { kind: 'blog' });
  const form = { id: unique(), editor: unique() };
  const file = Object.getPrototypeOf(getStorage().bucket().file('any'));
  const { getMetadata } = file;
  let later;
  jest.spyOn(file, 'getMetadata').mockImplementationOnce(async function (
    ...args
  ) {
    later = await publish(author, { ...form, content: 'Later' });
    return getMetadata.apply(this, args);
  });
  const title = unique();
  expect(await save(author, { ...form, title, picture })).toMatchObject(
    refusal(409),
  );
  expect((await open(author, form)).body).toEqual(later);
  expect(await storedValue(`postSlugs/${title}`)).toBeNull();
});

test('a save whose answer was lost can be sent again, even after a reload, and makes one post', async () => {
  const form = { id: unique(), title: unique(), editor: unique() };
  const { slug, date } = await publish(author, form);
  const more = { ...form, content: 'And more.' };
  expect(await publish(author, more)).toMatchObject({ slug, date });
  const reloaded = { ...more, editor: unique() };
  expect(await publish(author, reloaded)).toMatchObject({ slug, date });
  expect(await readPublicly(`${slug}-2`)).toMatchObject(refusal(404));
  expect(await save(author, { ...form, editor: unique() })).toMatchObject(
    refusal(409),
  );
});

describe('a lock', () => {
  test('lets callers in one at a time, and each leaves it free for the next', async () => {
    const name = unique();
    const count = async () =>
      node(name).set(Number(await storedValue(name)) + 1);
    await Promise.all(Array.from({ length: 5 }, () => withLock(name, count)));
    expect(await storedValue(name)).toBe(5);
    expect(await storedValue(`locks/${name}`)).toBeNull();
  });

  test('is released when its work fails', async () => {
    const name = unique();
    await expect(
      withLock(name, () => Promise.reject(new Error('Failed'))),
    ).rejects.toThrow('Failed');
    expect(await storedValue(`locks/${name}`)).toBeNull();
  });

  test('that a dead server left is taken when it expires, or at once by the same holder', async () => {
    const work = async () => 'done';
    const [expired, live] = [unique(), unique()];
    await node('locks').update({
      [expired]: { holder: 'dead', until: Date.now() - 1 },
      [live]: { holder: 'dead', until: Date.now() + 30_000 },
    });
    expect(await withLock(expired, work)).toBe('done');
    expect(await withLock(live, work, { holder: 'dead' })).toBe('done');
  });

  test('that its holder has taken again stops the first try, which does not free it', async () => {
    const [name, holder] = [unique(), { holder: 'form' }];
    let firstConfirm, finishFirst, first;
    await new Promise((started) => {
      first = withLock(
        name,
        (confirm) => {
          firstConfirm = confirm;
          started(undefined);
          return new Promise((finish) => (finishFirst = finish));
        },
        holder,
      );
    });
    await withLock(
      name,
      async (confirm) => {
        await expect(firstConfirm()).rejects.toThrow(Superseded);
        finishFirst();
        await first;
        await expect(confirm()).resolves.toBeUndefined();
      },
      holder,
    );
  });

  test('that stays held is given up on, in plain words', async () => {
    const [name, work, now] = [unique(), jest.fn(), Date.now()];
    await node(`locks/${name}`).set({ holder: 'busy', until: now + 60_000 });
    const waiting = withLock(name, work);
    jest.spyOn(Date, 'now').mockReturnValue(now + 20_000);
    await expect(waiting).rejects.toThrow('Another change to this');
    expect(work).not.toHaveBeenCalled();
  });
});

test.each([
  ['501 links', '[a](a.co)\n\n'.repeat(501).trim(), 'too many lines'],
  ['150,000 characters', 'Amen '.repeat(30_000).trim(), 'at most 100,000'],
])(
  'a stored post of %s keeps its formatting and can be taken down, but cannot grow',
  async (_, content, fault) => {
    const first = await publish(author, { markdown: true });
    await node(`blogPosts/${first.id}/content`).set(content);
    const { body: stored } = await open(author, first);
    expect(
      await edit(author, stored, { content: `${content}.`, markdown: true }),
    ).toMatchObject(refusal(400, fault));
    const { body } = await edit(author, stored, {
      draft: true,
      markdown: true,
    });
    expect([body.slug, body.markdown, body.content === content]).toEqual([
      '',
      true,
      true,
    ]);
    await remove(author, first);
  },
);
