import {
  endAt,
  equalTo,
  limitToFirst,
  limitToLast,
  orderByChild,
  orderByKey,
  orderByValue,
  startAt,
} from 'firebase/database';
import { LIMITS } from '@/lib/shared/limits';
import { newMember } from '@/testing/people';
import { publish } from '@/testing/posts';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

let author, other, post, draft;
beforeAll(async () => {
  [author, other] = await Promise.all([newMember(), newMember()]);
  post = await publish(author, { content: 'Vigil' });
  draft = await publish(author, { draft: true });
  await publish(other);
});

const byAuthor = orderByChild('authorKey');
const page = limitToLast(LIMITS.postPage + 1);
const postsOf = ({ uid }, limit = page) => [
  'blogPosts',
  byAuthor,
  startAt(`${uid}/`),
  endAt(`${uid}/~`),
  limit,
];
const draftsOf = ({ uid }, limit: number = LIMITS.draftList) => [
  `blogDrafts/${uid}`,
  orderByChild('updatedAt'),
  limitToLast(limit),
];

test('a member reads a page of their own posts and drafts, and no more', async () => {
  const { read } = browserOf(author);
  expect(Object.keys(await read(...postsOf(author)))).toEqual([post.id]);
  expect(Object.keys(await read(...draftsOf(author)))).toEqual([draft.id]);

  const scheduled = [orderByChild('publishAt'), startAt(''), page];
  expect(await read(`blogDrafts/${author.uid}`, ...scheduled)).toBeNull();

  const [from, to] = [startAt(`${author.uid}/`), endAt(`${author.uid}/~`)];
  for (const query of [
    ['blogPosts'],
    [`blogPosts/${post.id}`],
    postsOf(author, limitToLast(LIMITS.postPage + 2)),
    postsOf(author, limitToFirst(1)),
    ['blogPosts', byAuthor, from, to],
    ['blogPosts', byAuthor, from, page],
    ['blogPosts', byAuthor, to, page],
    ['blogPosts', byAuthor, from, endAt('~'), page],
    ['blogPosts', byAuthor, from, endAt(`${author.uid}/1`), page],
    ['blogPosts', orderByChild('sortKey'), page],
    ['blogPosts', orderByChild('authorId'), equalTo(other.uid), page],
    ['blogDrafts', orderByKey(), limitToFirst(1)],
    [`blogDrafts/${author.uid}`],
    draftsOf(author, LIMITS.draftList + 1),
  ])
    await expectDenied(read(...query));
});

test('nobody else reads them, nor does a suspended author', async () => {
  const [admin, suspended] = [
    await newMember({ role: 'admin' }),
    await newMember(),
  ];
  await node(`members/${suspended.uid}/status`).set('suspended');
  for (const [reader, owner] of [
    [undefined, author],
    [other, author],
    [admin, author],
    [suspended, suspended],
  ]) {
    const { read } = browserOf(reader);
    await expectDenied(read(...postsOf(owner)));
    await expectDenied(read(...draftsOf(owner)));
    await expectDenied(read(`blogDrafts/${author.uid}/${draft.id}`));
  }
});

test('anyone reads feedVersion, and nobody reads the indexes or the locks', async () => {
  for (const { read } of [browserOf(), browserOf(author)]) {
    expect(await read('feedVersion')).toBe(await storedValue('feedVersion'));
    await expectDenied(read('postWords/vigil', orderByValue(), page));
    await expectDenied(read(`postSlugs/${post.slug}`));
    await expectDenied(read(`locks/post-${post.id}`));
    for (const path of [
      'postWords',
      'postVersions',
      'postUploads',
      'topicPosts',
      'postSlugs',
      'retiredSlugs',
      'withdrawnPosts',
      'locks',
    ])
      await expectDenied(read(path, orderByKey(), limitToFirst(1)));
  }
});

test('no browser writes any of it', async () => {
  for (const { write } of [browserOf(), browserOf(author)]) {
    for (const path of [
      'blogPosts/new',
      `blogPosts/${post.id}`,
      `blogPosts/${post.id}/title`,
      `blogDrafts/${author.uid}/${draft.id}`,
      'feedVersion',
      `postWords/vigil/${post.id}`,
      `postSlugs/${post.slug}`,
      'retiredSlugs/any',
      `withdrawnPosts/${post.id}`,
      `locks/post-${post.id}`,
    ]) {
      await expectDenied(write({ [path]: { authorId: author.uid } }));
      await expectDenied(write({ [path]: null }));
    }
  }
});
