import { isTooIntricate } from './bounds';
import { drawProse } from './draw';

const words = 'a '.repeat(40_000);

test.each([
  ['quotations inside each other', '> '.repeat(20_000)],
  ['lists inside each other', '- '.repeat(20_000)],
  ['many quotations', '> a\n\n'.repeat(20_000)],
  ['many list items', '1. a\n'.repeat(20_000)],
  ['many marks of emphasis', '*a_ '.repeat(20_000)],
  ['many cells', `|a|\n|-|\n${`${'|a'.repeat(100)}\n`.repeat(400)}`],
  ['brackets that never open', ']'.repeat(99_000)],
  ['many lines', 'a\n'.repeat(50_000)],
  ['links that never close', '[a](b (x'.repeat(2000) + words],
  ['brackets inside each other', '['.repeat(2000) + words + ']'.repeat(2000)],
])('%s would hold up the parser, so are never given to it', (_, content) => {
  expect(isTooIntricate(content)).toBe(true);
  expect(drawProse({ content, markdown: true }).children).toMatchObject([
    { properties: { className: ['typed'] } },
  ]);
});

test.each([
  ['headings', '# a\n'.repeat(501)],
  ['links', '[a](a.co)\n\n'.repeat(501)],
  ['addresses in angle brackets', '<https://a.co>\n\n'.repeat(501)],
])(
  '501 %s are refused as new text, but drawn if they were stored',
  (_, content) => {
    expect(isTooIntricate(content)).toBe(true);
    expect(drawProse({ content, markdown: true }).children).toHaveLength(501);
  },
);

test('an essay of the greatest length, with ordinary formatting, is not too intricate', () => {
  const section = `## A heading\n\n${'Some words of prose. '.repeat(40)}*Sophia* and **Logos**, [a link](example.org).\n\n> A quotation\n\n- One\n- Two\n\n`;
  expect(isTooIntricate(section.repeat(200).slice(0, 100_000))).toBe(false);
});
