import fc from 'fast-check';
import { SHIPPED } from '@/lib/platform/content/content';
import { LIMITS } from '@/lib/shared/limits';
import { forAll } from '@/testing/properties';
import { checkPageBody } from './check';
import { choicesIn } from './choices';
import { drawPage } from './draw';
import { linksIn } from './links';
import { parsePage } from './parse';
import { pageInWords } from './words';
import { bodyFromProse } from './write';

const check = (body: string) => checkPageBody(body, SHIPPED);

test.each([
  ['{process.env.X}', 'cannot hold code'],
  ['It is {1 + 1}.', 'cannot hold code'],
  ['{/* a */ process.exit() /* b */}', 'cannot hold code'],
  ["import fs from 'node:fs'", 'cannot hold code'],
  ['export const a = 1', 'cannot hold code'],
  ['<script>alert(1)</script>', 'HTML, such as <script>'],
  ['An <img src="x" onerror="alert(1)" />', 'HTML, such as <img>'],
  ['<Nonsense />', 'no piece called “Nonsense”'],
  ['<Written lines={[]} />', 'no piece called “Written”'],
  ['<Books shelf={"sources"} />', 'plain words'],
  ['<Glossary {...props} />', 'plain words'],
  ['<Glossary constructor="a" />', 'no setting called “constructor”'],
  ['<Books />', 'Choose one'],
  ['<Books shelf="attic" />', 'no “attic”'],
  ['<FactList name="constructor" />', 'no “constructor”'],
  ['<NextStep apply="foundations alchemy" />', 'no “alchemy”'],
  ['<NextStep href="javascript:alert(1)" />', 'no “javascript:alert(1)”'],
  [`<Band title="${'a'.repeat(201)}" />`, 'up to 200'],
  ['[a](javascript:alert(1))', 'not an address that is safe'],
  ['[a](java&#115;cript:alert(1))', 'not an address that is safe'],
  ['![a](data:text/html,a)', 'not an address that is safe'],
  ['[a]: javascript:alert(1)', 'beside its words'],
  ['<Row label="a">b</Row>', 'inside “At a glance”'],
  ['<Cards>Loose words</Cards>', 'directly inside “Cards”'],
  ['See <ProgramTable /> here', 'within a sentence'],
  ['<Glossary>Words</Glossary>', 'cannot hold any text'],
  ['[<ContactLink>a</ContactLink>](/about)', 'inside another link'],
  ['<Band title="Never closed">', 'cannot be read'],
  ['I <3 this', 'cannot be read'],
])('%s is refused with its line', (text, reason) => {
  expect(check(`Before.\n\n${text}\n\nAfter.`)[0]).toEqual({
    line: 3,
    message: expect.stringContaining(reason),
  });
});

const nested = (depth: number) =>
  '<Opening>\n'.repeat(depth) + '</Opening>\n'.repeat(depth);

test('a body may reach each limit, and not pass it', () => {
  const at = (extra: number) => [
    'a'.repeat(LIMITS.page + extra),
    '<Glossary />\n'.repeat(LIMITS.pagePieces + extra),
    nested(LIMITS.pieceDepth + extra),
  ];
  expect(at(0).flatMap(check)).toEqual([]);
  for (const body of at(1)) expect(check(body)[0].message).toContain('up to');
});

test.each([
  ['braces', `{\`${'a}'.repeat(40_000)}`],
  [
    'code with no end',
    `export const a = \`${`${'a'.repeat(50)}\n\n`.repeat(1500)}`,
  ],
  ['tags', '<a>'.repeat(20_000)],
  ['quotations', '> '.repeat(20_000)],
])('%s that would hold up the parser are never given to it', (_, body) => {
  expect(check(body)).toEqual([
    { line: 1, message: expect.stringContaining('too many') },
  ]);
});

const typed = fc.string({
  unit: fc.constantFrom(
    ...'a <>{}/"\\*[]|&\n',
    ...['\n\n', '\n\n', '- ', '> ', '    ', 'import ', '[^1]', '[^1]: ', '`'],
    ...['<Opening>', '</Opening>', '<Greek>', '</Greek>', '<Glossary />'],
    ...['<script>', '</script>', '<br />', '](javascript:a)', '](/a)', '!['],
  ),
  maxLength: 20,
  size: 'max',
});

test('anything at all can be drawn, and holds no script', () => {
  forAll(typed, (body) => {
    const { drawing } = drawPage(parsePage(body).tree, choicesIn(SHIPPED));
    expect(JSON.stringify(drawing)).not.toMatch(
      /"tagName":"script"|"(href|src)":"javascript|"type":"(mdx|raw)/,
    );
  });
});

test('any post makes a body that passes', () => {
  forAll(typed, (post) => expect(check(bodyFromProse(post))).toEqual([]));
});

const BODY =
  'The <CommunityName /> has [a list](/a#b) and [another](example.org).\n\n<NextStep href="/about">\n\n- Read [it](/a#b)\n\n</NextStep>\n\n<Work program="degree-by-thesis" />';

test('links are found in words and in buttons', () => {
  expect(linksIn(BODY)).toEqual(['/a#b', 'https://example.org/', '/about']);
});

test('in words, a body has no tags', () => {
  expect(pageInWords(BODY).split('\n\n')).toEqual([
    'The [Name of the church] has a list (/a#b) and another (example.org).',
    '[Your next step: /about]',
    '• Read it (/a#b)',
    '[Written work for a program: Degree by thesis]',
  ]);
});
