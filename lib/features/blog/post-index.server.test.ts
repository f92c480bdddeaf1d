import { LIMITS } from '@/lib/shared/limits';
import { request } from '@/testing/every-route';
import { newMember, unique } from '@/testing/people';
import { edit, publish, remove, save } from '@/testing/posts';
import { uploadRecording } from '@/testing/recordings';
import { refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';

let author;
beforeAll(async () => {
  author = await newMember();
});

const offered = async (q: string, as = author) =>
  (await request(as, 'GET', `/api/topics?q=${q}`)).body.items;
const holding = async (path: string) => JSON.stringify(await storedValue(path));

test('a topic is one whatever its case or spacing, and is offered only while a published post has it', async () => {
  const word = unique();
  const [week, day] = [`${word} Week`, `${word}day`];
  const post = await publish(author, { topics: [week, ` ${word}  WEEK`, day] });
  expect(post.topics).toEqual([week, day]);
  const second = await publish(author, { topics: [week.toUpperCase()] });
  await publish(author, { topics: [`${word} secret`], draft: true });
  const barred = await newMember();
  const hidden = await publish(barred, { topics: [`${word} hidden`] });
  await node(`members/${barred.uid}/status`).set('suspended');

  expect(await offered(word.toUpperCase())).toEqual([week, day]);
  expect((await offered('')).filter((name) => name.includes(word))).toEqual([
    day,
  ]);
  expect(await request(undefined, 'GET', '/api/topics')).toMatchObject(
    refusal(401),
  );

  await node(`members/${barred.uid}/status`).set('active');
  await remove(barred, hidden);
  await remove(author, second);
  await edit(author, post, { draft: true });
  expect(await holding('topicPosts')).not.toContain(word);
});

test.each([
  [Array.from({ length: LIMITS.topics + 1 }, unique), 'at most 10 topics'],
  [['a'.repeat(LIMITS.topic + 1)], 'A topic can be at most 60'],
  [['?!'], 'a letter or a digit'],
])('the topics %# are refused', async (topics, words) => {
  expect(await save(author, { topics })).toMatchObject(refusal(400, words));
});

test('a save that names neither topics nor a recording keeps both, and one that clears them does', async () => {
  const { body: recording } = await uploadRecording(author);
  const first = await publish(author, { topics: ['Lent'], recording });
  const { body: post } = await edit(author, first, {
    content: 'A **lamp**.',
    markdown: true,
  });
  expect(post).toMatchObject({
    topics: ['Lent'],
    recording,
    excerpt: 'A lamp.',
  });
  expect(await holding('recordedPosts')).toContain(post.id);

  const cleared = { topics: [], recording: null };
  const stale = { content: post.content, markdown: true, ...cleared };
  expect(await edit(author, first, stale)).toMatchObject(refusal(409));
  expect((await edit(author, post, cleared)).body).toMatchObject(cleared);
  expect(await holding('recordedPosts')).not.toContain(post.id);
  expect(await holding('topicPosts')).not.toContain(post.id);
});
