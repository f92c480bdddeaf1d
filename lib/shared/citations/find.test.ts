import fc from 'fast-check';
import { proseHtml } from '@/lib/platform/prose/html';
import { anyText, forAll } from '@/testing/properties';
import { citationFinder, citationsIn, namesPattern } from './find';
import { lastWordOf, mentionsIn } from './mentions';
import { addressOf, runsOf, spanAt } from './span';

const text = (id: string, names: string[], runs: string, more = {}) => ({
  ...{ id, names, runs, chapters: false, codex: '' },
  ...more,
});
const TEXTS = [
  text('thomas', ['Thomas', 'Gos. Thom.', 'Gospel of Thomas'], '0-114'),
  text(
    'john',
    ['John', 'Jn', 'Gospel of John'],
    '1001-1051,2001-2025,7001-7053',
    { chapters: true },
  ),
  text('ap', ['Ap. John', 'Apocryphon of John'], '1-32', { codex: 'II' }),
  text('mark', ['Mark', 'Ὠδαί', 'Odes (Syriac)'], '1-9'),
];
const find = citationFinder(TEXTS);
const found = (words: string) =>
  citationsIn(words, find).map(
    ({ text, href }) => `${text} → ${href.slice(9)}`,
  );

test.each([
  ['See Thomas 77.', 'Thomas 77 → thomas/77'],
  ['(Gos. Thom. 3–5)', 'Gos. Thom. 3–5 → thomas/3-5'],
  ['Gos Thom 3-5,', 'Gos Thom 3-5 → thomas/3-5'],
  ['“John 1:5”', 'John 1:5 → john/1:5'],
  ['john 1.5–9', null],
  ['john 1:5–9', 'john 1:5–9 → john/1:5-9'],
  ['Jn 1.50-2.3', 'Jn 1.50-2.3 → john/1:50-2:3'],
  ['John 2', 'John 2 → john/2'],
  ['John 7:30', 'John 7:30 → john/7:30'],
  ['THOMAS\u00a0112–14', 'THOMAS\u00a0112–14 → thomas/112-114'],
  ['Thomas, saying 77b', 'Thomas, saying 77b → thomas/77'],
  ['Thomas §22:4', 'Thomas §22:4 → thomas/22'],
  ['the Gospel of Thomas 1', 'Gospel of Thomas 1 → thomas/1'],
  ['A Study of Thomas 1', 'Thomas 1 → thomas/1'],
  ['Ap. John II, 2', 'Ap. John II, 2 → ap/2'],
  ['Apocryphon of John 2', 'Apocryphon of John 2 → ap/2'],
  ['Ὠδαί 3', 'Ὠδαί 3 → mark/3'],
  ['请读Thomas 77节', 'Thomas 77 → thomas/77'],
  ['Thomas 3 may help', 'Thomas 3 → thomas/3'],
  ...[
    ...['Thomas 7pm', 'Thomas 7 p.m.', 'Thomas 3–5 PM', 'Thomas 7:30'],
    ...['John 7:30 pm', 'Thomas 7 o’clock', 'Thomas 7a.m.', 'Thomas 1945'],
    ...['Thomas 115', 'Thomas 0', 'Thomas 5-3', 'Thomas 3–500', 'John 1:52'],
    ...['John 3:16', 'Philip 3', '1 John 1:5', 'II John 1', 'Ap. John IV, 2'],
    ...['Acts of Thomas 12', 'Infancy Gospel of Thomas 3', 'McThomas 3'],
    ...['Thomas 2nd', 'Thomas 3/4/2027', 'Thomas 1,000', 'Thomas 12 March'],
    ...['Thomas 50%', 'I met Thomas. 3 came', 'Thomas, 77', 'Thomas\n77'],
    ...['please mark 3', 'Thomas 12-25-2027', 'Thomas 7777777'],
  ].map((words) => [words, null]),
])('%s', (words, expected) => {
  expect(found(words)).toEqual(expected ? [expected] : []);
});

test('one citation may follow another', () => {
  expect(found('Thomas 3 John 1:5; Mark 2')).toHaveLength(3);
});

test('a name that was given outranks a title, and an empty library finds nothing', () => {
  const both = [
    text('a', ['Odes', 'Songs'], '1-2'),
    text('b', ['Odes'], '1-2'),
  ];
  expect(citationFinder(both)('Odes 1')).toMatchObject([{ id: 'a' }]);
  expect(citationFinder([])('Thomas 1')).toEqual(['Thomas 1']);
});

test('prose links an italic title with its number, and leaves links and addresses alone', () => {
  const html = (content: string) =>
    proseHtml({ content, markdown: true, find }, 'https://example.org');
  expect(html('*Gos. Thom.* 3, **John 1:5**')).toBe(
    '<p dir="auto"><a href="https://example.org/library/thomas/3"><em>Gos. Thom.</em> 3</a>, <strong><a href="https://example.org/library/john/1:5">John 1:5</a></strong></p>',
  );
  expect(
    html('[Thomas 77](/about) https://example.com/Thomas 3'),
  ).not.toContain('library');
  expect(html('Thomas 1\n\n'.repeat(2000)).split('<a').length).toBeLessThan(
    502,
  );
});

const scraps = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ...TEXTS.flatMap(({ names }) => names.map((name) => ` ${name} `)),
      ),
      fc.constantFrom(' ', ':', '-', '–', '.', ', ', '\n', 'pm', 'II, ', 'b'),
      fc.nat(60).map(String),
      fc.nat(9).map(String),
    ),
    { minLength: 10, maxLength: 40 },
  )
  .map((each) => each.join(''));

test('the pieces of any words are those words', () =>
  forAll(fc.oneof(scraps, anyText), (words) => {
    const pieces = find(words).map((piece) =>
      typeof piece === 'string' ? piece : piece.text,
    );
    expect(pieces.join('')).toBe(words);
  }));

test('every citation leads to passages that exist, and neither the hint nor a post’s mentions miss it', () => {
  let citations = 0;
  forAll(scraps, (words) => {
    for (const { id, href, span } of citationsIn(words, find)) {
      citations++;
      const cited = TEXTS.find((each) => each.id === id);
      expect(spanAt(cited, href.split('/')[3])).toEqual(span);
      expect(words).toMatch(new RegExp(namesPattern([cited]), 'iu'));
      const mentions = mentionsIn(words);
      const numbers = cited.names.flatMap((name) => [
        ...(mentions.get(lastWordOf(name)) ?? []),
      ]);
      expect(numbers.map((number) => spanAt(cited, number))).toContainEqual(
        span,
      );
    }
  });
  expect(citations).toBeGreaterThan(50);
});

test('any name can be given, and any two passages cited by it', () =>
  forAll(
    fc.record({
      name: anyText.map(
        (name) =>
          `Q${name
            .toWellFormed()
            .replace(/[\s\p{Cc}]+/gu, ' ')
            .slice(0, 20)
            .toWellFormed()}x`,
      ),
      keys: fc.uniqueArray(
        fc
          .tuple(
            fc.integer({ min: 1, max: 150 }),
            fc.integer({ min: 1, max: 14 }),
          )
          .map(([chapter, verse]) => chapter * 1000 + verse),
        { minLength: 1 },
      ),
    }),
    ({ name, keys }) => {
      keys.sort((a, b) => a - b);
      const span = [keys[0], keys.at(-1)] as const;
      const cite = citationFinder([
        text('a', [name], runsOf(keys), { chapters: true }),
      ]);
      expect(
        citationsIn(`See ${name} ${addressOf(span, true)}.`, cite),
      ).toMatchObject([{ span }]);
    },
  ));
