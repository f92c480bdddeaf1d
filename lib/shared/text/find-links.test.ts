import { anyText, forAll } from '@/testing/properties';
import { linkFinder } from './find-links';

const linksIn = (pieces) => pieces.filter((piece) => piece.href);
const textOf = (pieces) => pieces.map((piece) => piece.text ?? piece).join('');

test('web and email addresses become links, and the rest stays text', () => {
  expect(
    linkFinder()(
      'See (example.org/a), John 3.16\nor a@example.org. ftp://example.org',
    ),
  ).toEqual([
    'See (',
    { text: 'example.org/a', href: 'https://example.org/a' },
    '), John 3.16\nor ',
    { text: 'a@example.org', href: 'mailto:a@example.org' },
    '. ftp://example.org',
  ]);
});

test.each([
  ['https://example.org/_notes_/one', 'https://example.org/_notes_/one'],
  ['“https://example.org/a”', 'https://example.org/a'],
  ['‘https://example.org/a’,', 'https://example.org/a'],
  ['«www.example.org/a»', 'www.example.org/a'],
  ['**https://example.org/a**', 'https://example.org/a'],
  ['https://example.org/a—it is short', 'https://example.org/a'],
  ['https://example.org/a… and more', 'https://example.org/a'],
  ['请看https://example.org/a，谢谢', 'https://example.org/a'],
  [
    '(https://example.org/Thomas_(apostle))',
    'https://example.org/Thomas_(apostle)',
  ],
  ['https://example.org/1945–46.', 'https://example.org/1945–46'],
  ['[https://example.org/a]', 'https://example.org/a'],
  [
    'https://example.org/@40.7,-74.0,17z?a[]=1',
    'https://example.org/@40.7,-74.0,17z?a[]=1',
  ],
  ['Write to o’s mary.o+a@example.co.uk!', 'mary.o+a@example.co.uk'],
  ['münchen.de', 'münchen.de'],
  ['Meet@7.30, e.g. at 1.5', undefined],
  ['At example.org.', 'example.org'],
  ['At zoom.us/j/1', 'zoom.us/j/1'],
  ['https://bless.love', 'https://bless.love'],
  ['God bless.Love you', undefined],
  ['god bless.love you', undefined],
  ['So be it.It is so.Net gain', undefined],
  ['my notes.md and photos.zip', undefined],
])('the link in %j is %j', (text, link) => {
  expect(linksIn(linkFinder()(text)).map(({ text }) => text)).toEqual(
    link ? [link] : [],
  );
});

test('no character is lost or added', () => {
  forAll(anyText, (text) => {
    const typed = `${text}example.org ${text} a.co/${text}`;
    expect(textOf(linkFinder()(typed))).toBe(typed);
  });
});

test.each([
  ['20,000 addresses', 'a.co '.repeat(20_000), 300],
  ['one word of addresses', 'a.co,'.repeat(700), 300],
  ['one endless word', `${'a-'.repeat(49_000)}a.co`, 0],
  ['an address after many near misses', `${'a.b '.repeat(20_000)}a.co`, 0],
  ['an address after a long essay', `${'Amen. '.repeat(16_000)}a.co`, 1],
])('%s keeps its text, with a bounded number of links', (_, text, links) => {
  const pieces = linkFinder()(text);
  expect(linksIn(pieces)).toHaveLength(links);
  expect(textOf(pieces) === text).toBe(true);
});

test('the paragraphs of one text share the bound', () => {
  const paragraphs = Array(400).fill('a.co a.co');
  expect(linksIn(paragraphs.flatMap(linkFinder()))).toHaveLength(300);
});
