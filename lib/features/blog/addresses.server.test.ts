import { deleteOwnAccount } from '@/lib/site/account/deletion';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import {
  edit,
  EVERYWHERE,
  olderPost,
  open,
  placesShowing,
  publish,
  readPublicly,
  readSitemap,
  remove,
  save,
} from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';

let author, other;
beforeAll(async () => {
  [author, other] = await Promise.all([newMember(), newMember()]);
});

const withdraw = async (as, post) =>
  (await edit(as, post, { draft: true })).body;

test('a post goes back to being a draft, and returns with its address, date and picture', async () => {
  const title = unique();
  const { body: picture } = await upload(author, { kind: 'blog' });
  const post = await publish(author, { title, picture });
  let draft = await withdraw(author, post);
  expect(draft.slug).toBe('');
  expect(await placesShowing(title, author)).toEqual([]);

  const theirs = await publish(other, { title });
  expect(theirs.slug).toBe(`${title}-2`);
  await remove(other, theirs);
  for (const draft of [true, false])
    expect(await save(other, { id: post.id, draft })).toMatchObject(
      refusal(403),
    );

  draft = (await edit(author, draft, { title: 'Renamed', draft: true })).body;
  const { slug, date, sortKey } = post;
  const { body: again } = await edit(author, draft, {
    title: `${title} again`,
  });
  expect(again).toMatchObject({ slug, date, sortKey, picture, keptSlug: '' });
  expect(await placesShowing(title, author)).toEqual(EVERYWHERE);
  expect((await view(picture.url)).status).toBe(200);
  expect(await storedValue(`withdrawnPosts/${post.id}`)).toBeNull();
});

test('a post from an earlier site comes back from being a draft with all that it held', async () => {
  const stored = {
    title: unique(),
    content: 'Found in a jar.',
    authorId: author.uid,
    date: '3/1/2021',
    imageUrl: 'https://example.org/150',
    tags: 'codex',
  };
  const post = await olderPost(stored);
  await edit(author, await withdraw(author, post));
  expect(await storedValue(`blogPosts/${post.id}`)).toMatchObject({
    ...stored,
    sortKey: post.sortKey,
  });
});

test('a form that has not seen a post published or withdrawn does not undo that, even with the same words', async () => {
  const draft = await publish(author, { draft: true });
  const { body: post } = await edit(author, draft);
  expect(await edit(author, draft, { draft: true })).toMatchObject(
    refusal(409, 'published'),
  );
  expect((await readPublicly(post.slug)).status).toBe(200);

  const withdrawn = await withdraw(author, post);
  expect(await edit(author, post)).toMatchObject(refusal(409));
  expect((await open(author, post)).body).toEqual(withdrawn);
});

test('a deleted post’s address goes to no other post, whoever writes it', async () => {
  const title = unique();
  await remove(author, await publish(author, { title }));
  const second = await publish(other, { title });
  await remove(other, await withdraw(other, second));
  const third = await publish(author, { title });
  expect([second.slug, third.slug]).toEqual([`${title}-2`, `${title}-3`]);
  expect(await readPublicly(title)).toMatchObject(refusal(404));
});

test('nor does it once the account is deleted, which leaves neither its words nor its author', async () => {
  const [leaver, word] = [await newMember(), unique()];
  await publish(leaver, { title: word });
  await withdraw(leaver, await publish(leaver, { title: word }));
  await node(`postSlugs/${word}-3`).set({ post: 'gone', authorId: leaver.uid });
  expect(await deleteOwnAccount(leaver)).toEqual({ done: true });
  expect(tracesOf({ ...leaver, word }, await everythingStored())).toEqual([]);
  expect((await publish(other, { title: word })).slug).toBe(`${word}-4`);
});

test('a second address that format 1 left a post is not in the sitemap', async () => {
  const [post, stray] = [await publish(author), unique()];
  await node(`postSlugs/${stray}`).set({ post: post.id, authorId: author.uid });
  const sitemap = await readSitemap();
  expect(sitemap).toContain(post.slug);
  expect(sitemap).not.toContain(stray);
});
