import fc from 'fast-check';
import { forAll } from '@/testing/properties';
import { parseProse } from './parse';
import { tidied } from './tidy';
import { writeProse } from './write';

const UNSEEN = ['position', 'spread', 'checked', 'label', 'start', 'align'];
const shape = (tree) =>
  JSON.parse(
    JSON.stringify(tree, (key, value) =>
      UNSEEN.includes(key) || value === null ? undefined : value,
    ),
  );

const PIECES = [
  ...'abéא福😀1 \t*_#>-+.)([]^:|\\&;!<`~="',
  ...['G*d', '1. ', '1945.', '    ', '&amp;', '&#x20;', '<br>', '---'],
  ...['https://example.org/_a_/', 'example.org/'],
];
const words = fc.string({
  unit: fc.constantFrom(...PIECES),
  minLength: 1,
  maxLength: 5,
});
const some = (arbitrary, maxLength = 3) =>
  fc.array(arbitrary, { minLength: 1, maxLength });
const node = (type, children, fields = {}) =>
  fc.record(
    { type: fc.constant(type), children, ...fields },
    { noNullPrototype: true },
  );
const text = words.map((value) => ({ type: 'text', value }));
const leaf = fc.oneof(text, text, fc.constant({ type: 'break' }));
const marked = (inner) =>
  fc.oneof(
    leaf,
    leaf,
    node('emphasis', some(inner)),
    node('strong', some(inner)),
  );
const inline = fc.oneof(
  { weight: 6, arbitrary: marked(marked(leaf)) },
  node('link', some(marked(text)), {
    url: fc.constant('https://example.org/a_(b)'),
  }),
  fc.constant({ type: 'footnoteReference', identifier: '1' }),
);
const paragraph = node('paragraph', some(inline, 5));
const row = node(
  'tableRow',
  fc.tuple(node('tableCell', some(inline)), node('tableCell', some(inline))),
);
const simple = fc.oneof(
  { weight: 4, arbitrary: paragraph },
  node('heading', some(inline), { depth: fc.constantFrom(2, 3) }),
  node('table', some(row)),
  fc.constant({ type: 'thematicBreak' }),
);
const item = (inner) =>
  fc
    .tuple(paragraph, fc.array(inner, { maxLength: 2 }))
    .map(([first, rest]) => [first, ...rest]);
const number = fc.constantFrom(0, 2, 70, 1945).map((number) => ({ number }));
const block = (inner) =>
  fc.oneof(
    { weight: 2, arbitrary: simple },
    node('blockquote', some(inner)),
    node('list', some(node('listItem', item(inner))), {
      ordered: fc.constant(false),
    }),
    node('list', some(node('listItem', item(inner), { data: number })), {
      ordered: fc.constant(true),
    }),
  );
const note = node('footnoteDefinition', some(paragraph), {
  identifier: fc.constant('1'),
});
const trees = node(
  'root',
  fc
    .tuple(some(block(block(simple))), note)
    .map(([blocks, last]) => [...blocks, last]),
);

test('any tree is read back as it was written', () => {
  forAll(trees, (tree) => {
    expect(shape(parseProse(writeProse(tree)))).toEqual(shape(tidied(tree)));
  });
});

test('anything typed means the same once it has been written again', () => {
  const typed = fc.string({
    unit: fc.constantFrom(
      ...PIECES,
      '\n',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '**',
      '](a.co)',
    ),
    maxLength: 40,
    size: 'max',
  });
  forAll(typed, (markdown) => {
    const tree = parseProse(markdown);
    expect(shape(parseProse(writeProse(tree)))).toEqual(shape(tidied(tree)));
  });
});

test.each([
  '\tIn the beginning\n    was the *Word*,\n\\\nand the **Word**',
  '3. Within.\n70. Bring it forth.',
  '> Verse\n>     indented',
  '- One\n  - Two',
  '70. ___',
  'C:\\\\notes',
  '1\\. not a list',
  '| a | b |\n| - | - |\n| c<br>d | e |',
  'Light[^1]\n\n[^1]: John 1:5',
  '![A fish](/media/blogImages/u/i/a.webp#4x3 "Its caption")',
])('%j is written as a person would type it', (markdown) => {
  expect(writeProse(parseProse(markdown))).toBe(markdown);
});
