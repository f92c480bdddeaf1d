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
