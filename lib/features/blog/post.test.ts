import { postSchema, readingMinutes } from './post';

test('a stored post that would hold up the parser is read as plain', () => {
  const stored = { id: 'a', title: 'A', format: 'markdown' };
  const isMarkdown = (content) =>
    postSchema.parse({ ...stored, content }).markdown;
  expect([isMarkdown('> a'), isMarkdown('> '.repeat(20_000))]).toEqual([
    true,
    false,
  ]);
});

test('reading takes at least a minute, and longer with more words', () => {
  expect(readingMinutes('Amen')).toBe(1);
  expect(readingMinutes('word\n'.repeat(2200))).toBe(10);
});
