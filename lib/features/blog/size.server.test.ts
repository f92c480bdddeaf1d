import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { search } from '@/lib/site/search/server';
import { renewIndex } from '@/lib/site/search/upkeep';
import { bytesRead } from '@/testing/bytes-read';
import { setClockAhead } from '@/testing/jobs';
import { unique } from '@/testing/people';
import { readFeed } from '@/testing/posts';
import { node } from '@/testing/stored';

const word = `${unique()}x`;
const idOf = (number: number) => `${word}-${String(number).padStart(4, '0')}`;

function samplePost(number: number) {
  const [id, time] = [idOf(number), Date.UTC(2200, 0, 1) - number];
  return {
    title: id,
    content: 'Peace be with you. '.repeat(10),
    date: new Date(time).toISOString(),
    slug: id,
    sortKey: sortKeyOf(time, id),
  };
}

const numbered = (from: number, to: number, value) =>
  Object.fromEntries(
    Array.from({ length: to - from }, (_, index) => [
      idOf(from + index),
      value(from + index),
    ]),
  );

// A search also reads whatever was written in the last few seconds, as by other tests.
beforeEach(() => setClockAhead(120_000));

async function addPosts(from: number, to: number) {
  await node('blogPosts').update(numbered(from, to, samplePost));
  await renewIndex();
  await search(word, []);
}

afterEach(async () => {
  await node('blogPosts').update(numbered(0, 5000, () => null));
  await renewIndex();
});

test('the feed and a search read and send the same with 500 posts as with 5,000', async () => {
  const measureBoth = async () => [
    await bytesRead(async () => (await readFeed()).body.cards),
    await bytesRead(async () => (await search(word, [])).items),
  ];
  await addPosts(0, 500);
  const few = await measureBoth();
  await addPosts(500, 5000);
  const many = await measureBoth();

  expect(few.map(({ result }) => result.length)).toEqual([12, 20]);
  for (const [index, { result, bytes }] of few.entries()) {
    expect(many[index].result).toEqual(result);
    expect(bytes).toBeGreaterThan(result.length * samplePost(0).content.length);
    // Each answer carries its request's number, which may gain a digit.
    expect(many[index].bytes / bytes).toBeCloseTo(1, 2);
  }
});
