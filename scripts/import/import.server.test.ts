import { authorPage, publishedPost } from '@/lib/features/blog/published';
import { erasePost } from '@/lib/features/blog/server';
import { search } from '@/lib/site/search/server';
import { unique } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { blogPosts } from '../../lib/features/blog/records';
import { printedBy } from '../testing/command';
import { importExport } from './import';
import { recordsIn } from './layout';
import { idFor } from './prepare';

const run = (root) => printedBy(() => importExport(recordsIn(root)));
const post = (title, fields = {}) => ({
  title,
  content: 'Plain *text*',
  date: '2020-01-01',
  ...fields,
});
const message = (text) => ({ text, uid: 'a', timestamp: '1600000000000' });

test('imported posts get addresses, an order and search entries, and each skip is explained', async () => {
  const [id, authorId] = [unique(), unique()];
  const version = await storedValue('feedVersion');
  const output = await run({
    blogPosts: {
      [`${id}-new`]: post(id, { authorId, date: 'March 2, 2021', slug: 'x' }),
      [`${id} γ.old`]: post(id, { authorId, date: 1577836800 }),
      [`${id}-blank`]: post(''),
    },
    messages: { [id]: message('Peace'), [`${id}-bad`]: 'hello' },
    settings: { theme: 'dark' },
  });

  expect(output).toContain('Skipped the node "settings"');
  expect(output).toContain(`Skipped post "${id}-blank": it has no title.`);
  expect(output).toContain(`Skipped message "${id}-bad": it is "hello"`);
  expect(output).toContain('3 posts: 2 imported, 0 already there, 1 skipped.');
  expect((await authorPage(authorId)).items).toMatchObject([
    { slug: `${id}-2`, date: '2021-03-02' },
    { slug: id, date: '2020-01-01T00:00:00.000Z' },
  ]);
  expect(await publishedPost(id)).toMatchObject({
    id: idFor(`${id} γ.old`),
    content: 'Plain *text*',
    markdown: false,
  });
  expect((await search(id, [], { kind: 'post' })).items).toHaveLength(2);
  expect(await storedValue(`messages/${id}/timestamp`)).toBe(1600000000000);
  expect(await storedValue('feedVersion')).not.toBe(version);
});

test('a second run adds what is new, and undoes nothing that was done on the site', async () => {
  const [edited, deleted, mended, changed] = [1, 2, 3, 4].map(unique);
  const file = {
    blogPosts: {
      [edited]: post(edited),
      [deleted]: post(deleted),
      [mended]: post(''),
    },
    messages: { [edited]: message('One'), [changed]: message('Two') },
  };
  await run(file);
  await node(`blogPosts/${edited}/content`).set('Edited on the site');
  await node(`messages/${edited}/likes/b`).set(true);
  await erasePost(await blogPosts.read(deleted));

  file.blogPosts[mended].title = mended;
  file.messages[changed].text = 'Changed in the file';
  const output = await run(file);

  expect(output).toContain('3 posts: 1 imported, 1 already there, 1 skipped.');
  expect(output).toMatch(new RegExp(`"${deleted}": .* since been deleted`));
  expect(output).toMatch(new RegExp(`"${changed}": .* the file differs`));
  expect((await publishedPost(edited)).content).toBe('Edited on the site');
  expect(await publishedPost(`${edited}-2`)).toBeNull();
  expect(await publishedPost(mended)).not.toBeNull();
  expect(await storedValue(`blogPosts/${deleted}`)).toBeNull();
  expect(await storedValue(`messages/${edited}/likes`)).toEqual({ b: true });
  expect(await storedValue(`messages/${changed}/text`)).toBe('Two');
});

test('a record that the site already holds under the same key is kept', async () => {
  const id = unique();
  await node(`messages/${id}`).set({ text: 'Ours', timestamp: 1 });
  expect(await run({ [id]: message('Theirs') })).toContain('the file differs');
  expect(await storedValue(`messages/${id}`)).toEqual({
    text: 'Ours',
    timestamp: 1,
  });
});

test('fails when no record can be used', async () => {
  await expect(run({ blogPosts: { a: post('') } })).rejects.toThrow(
    'No record in the file could be used.',
  );
});
