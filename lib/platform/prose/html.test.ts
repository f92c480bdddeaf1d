import fc from 'fast-check';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { anyText, forAll } from '@/testing/properties';
import { drawProse } from './draw';
import { figureUrl } from './figure';
import { proseHtml } from './html';
import { picturesIn } from './pictures';
import { plainProse } from './plain';
import { videoAt } from './video';

const ORIGIN = 'https://church.example';
const html = (content, markdown = true) =>
  proseHtml({ content, markdown }, ORIGIN);
/** Less what most cases do not concern. */
const shown = (content, markdown?) =>
  html(content, markdown)
    .replace(
      / dir="(auto|ltr)"| (start|role|aria-label)="[^"]*"|<\/?p( dir="auto")?>/g,
      '',
    )
    .replaceAll('&nbsp;', '·')
    .replaceAll('\u00a0', '·');
const link = (href, text = href) => `<a href="${href}">${text}</a>`;
const numbered = (...items) =>
  `<ol>${items.map(([number, text]) => `<li value="${number}">${text}</li>`).join('')}</ol>`;

test.each([
  [
    '3. Within.\n70. Bring it forth.',
    numbered([3, 'Within.'], [70, 'Bring it forth.']),
  ],
  [
    '1945. Found.\n\n1977. Printed.',
    numbered([1945, 'Found.'], [1977, 'Printed.']),
  ],
  ['1. a\n1. b\n1. c', numbered([1, 'a'], [2, 'b'], [3, 'c'])],
  ['1. a\n1. b\n5. c', numbered([1, 'a'], [1, 'b'], [5, 'c'])],
  ['\tI am\n    the light', '····I am<br>····the light'],
  ['> I am\n  >   the light', '<blockquote>I am<br>··the light</blockquote>'],
  ['Vespers\vSupper', 'Vespers<br>Supper'],
  ['G*d is G*d, and f**k is f**k', 'G*d is G*d, and f**k is f**k'],
  ['G*d is *light* and G*d', 'G*d is <em>light</em> and G*d'],
  [
    'un*believ*able, 这是*重 点*啊',
    'un<em>believ</em>able, 这是<em>重 点</em>啊',
  ],
  ['2*3*4', '2*3*4'],
  ['- One\n- אור', '<ul><li>One</li><li dir="rtl">אור</li></ul>'],
  ['> «نور» light', '<blockquote dir="rtl">«نور» light</blockquote>'],
  ['https://example.org/_notes_/one', link('https://example.org/_notes_/one')],
  [
    'example.org/*/a/__b__/*',
    `${link('https://example.org/*/a/__b__/', 'example.org/*/a/__b__/')}*`,
  ],
  [
    '**At https://example.org/a today**',
    `<strong>At ${link('https://example.org/a')} today</strong>`,
  ],
  ['*https://example.org/a*', `<em>${link('https://example.org/a')}</em>`],
  [
    '[Thomas](https://example.org/T_(apostle))',
    link('https://example.org/T_(apostle)', 'Thomas'),
  ],
  ['[Martha](martha@example.org)', link('mailto:martha@example.org', 'Martha')],
  ['[Home](/about)', link(`${ORIGIN}/about`, 'Home')],
  ['[a](javascript:alert(1)) [b](/\\example.org)', 'a b'],
  ['<b>a</b> &amp; `b` [sic]', '&lt;b>a&lt;/b> &amp;amp; `b` [sic]'],
  [
    '![A fish](https://example.org/a.png)',
    `<figure>${link('https://example.org/a.png', 'A fish')}</figure>`,
  ],
  [
    '| a |\n| - |\n| b | c |',
    '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td><td>c</td></tr></tbody></table>',
  ],
  [
    '| |\n| - |\n| b<br>c |',
    '<table><tbody><tr><td>b<br>c</td></tr></tbody></table>',
  ],
])('%j is shown as %s', (content, expected) => {
  expect(shown(content)).toBe(expected);
});

test('plain text shows every mark, line and indent', () => {
  expect(shown('# *a*\n\n  1. example.org', false)).toBe(
    `# *a*<br><br>··1. ${link('https://example.org', 'example.org')}`,
  );
});

test('notes are numbered as they are cited and link both ways, and none is lost', () => {
  const cite = (number, first) =>
    `<sup><a href="#note-${number}"${first ? ` id="cite-${number}"` : ''}>${number}</a></sup>`;
  const note = (number, text) =>
    `<li id="note-${number}" value="${number}">${text}${link(`#cite-${number}`, 'Return')}</li>`;
  expect(
    shown('a[^z]b[^2]c[^z][^9]\n\n[^2]: Two\n[^x]: Stray\n[^z]: Zed'),
  ).toBe(
    `a${cite(1, true)}b${cite(2, true)}c${cite(1, false)}[^9]<section><ol>${note(1, 'Zed')}${note(2, 'Two')}<li id="note-3" value="3">Stray</li></ol></section>`,
  );
});

test('an uploaded picture has its size, description and caption, and can be found without the parser', () => {
  const url = '/media/blogImages/u/i/photo%20(1).jpg';
  const content = `![A fish](${figureUrl({ url, width: 4, height: 3 })} "Ichthys")`;
  expect(shown(content)).toBe(
    `<figure><img src="${ORIGIN}${url}" alt="A fish" width="4" height="3"><figcaption>Ichthys</figcaption></figure>`,
  );
  expect(
    picturesIn(`${content} ${content} ![](/media/messageImages/u/i/a)`),
  ).toEqual([url]);
});

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1';
const VIMEO = 'https://player.vimeo.com/video/123?autoplay=1&dnt=1';

test.each([
  ['https://www.youtube.com/watch?list=a&v=abcdefghijk', YOUTUBE],
  [' youtu.be/abcdefghijk?t=1m30s ', `${YOUTUBE}&start=90`],
  ['https://m.youtube.com/live/abcdefghijk?si=a', YOUTUBE],
  ['https://vimeo.com/123', VIMEO],
  ['https://vimeo.com/123/ab12#t=5s', `${VIMEO}&h=ab12#t=5s`],
  ['https://www.youtube.com/@channel', undefined],
  ['https://youtube.com.example.org/watch?v=abcdefghijk', undefined],
  ['See https://vimeo.com/123', undefined],
])('the player for %j is %s', (line, embed) => {
  expect(videoAt(line)?.embed).toBe(embed);
});

test.each([true, false])(
  'only a line that is all an address is a player (Markdown: %s)',
  (markdown) => {
    const content = 'Watch:\nhttps://vimeo.com/123\nor https://vimeo.com/123';
    const { children } = drawProse({ content, markdown });
    expect(children.map(({ properties }) => properties.dataEmbed)).toEqual([
      undefined,
      VIMEO,
      undefined,
    ]);
  },
);

test.each([
  ['## Heading\n> Quoted\n- Item', 'Heading\n\nQuoted\n\n• Item'],
  ['[Thomas](https://example.org/T_(apostle))', 'Thomas'],
  [
    '2 * 3, snake_case, \\*kept, G*d, G*d',
    '2 * 3, snake_case, *kept, G*d, G*d',
  ],
  ['[^1]: A note\n\n70. Light[^1]', '70. Light\n\nA note'],
])('the words of %j are %j', (markdown, text) => {
  expect(plainProse(markdown)).toBe(text);
});

test('whatever is typed, nothing in it can run or call out', () => {
  const hostile = fc.constantFrom(
    ...['<script>', '<img src=x onerror=a>', '[a](', '![a](', ')', '"', '\n'],
    ...[
      'javascript:a',
      'java&#x9;script:a',
      '//example.org',
      'data:,a',
      '<',
      '>',
    ],
  );
  const parser = unified().use(rehypeParse, { fragment: true });
  forAll(fc.array(fc.oneof(hostile, hostile, anyText)), (parts) => {
    visit(parser.parse(html(parts.join(''))), 'element', (node) => {
      const { href = '#', ...rest } = node.properties;
      expect(node.tagName).not.toMatch(/script|img/);
      expect(Object.keys(rest).join()).not.toMatch(/\bon|src/);
      expect(href).toMatch(/^(#|https?:\/\/|mailto:)/);
    });
  });
});
