import fc from 'fast-check';
import { plainProse } from '@/lib/platform/prose/plain';
import { forAll } from '@/testing/properties';
import { wordpressExport } from '@/testing/wordpress';
import { entryOf } from '../entry';
import { itemsOf } from '../file/item';
import { keyOf, surveyOf } from '../file/survey';
import { withParagraphs } from './paragraphs';
import { withShortcodesDrawn } from './shortcodes';

const HOME = 'https://old.example.org';
const UPLOADS = `${HOME}/wp-content/uploads`;
const STORED = { url: '/media/blogImages/a/b/c.jpg', width: 4, height: 3 };

const pattern = (ref: number) => `<!-- wp:block {"ref":${ref}} /-->`;

const OTHERS = [
  { id: 2, slug: 'other' },
  {
    id: 3,
    file: '2019/03/font.jpg',
    parent: 1,
    excerpt: 'The font',
    meta: { _wp_attachment_image_alt: 'Stone' },
  },
  { id: 5, status: 'private' },
  { id: 6, file: 'a.jpg', parent: 5, excerpt: 'Private picture' },
  { id: 7, file: 'b.jpg', parent: 2, excerpt: 'Public picture' },
  { id: 8, type: 'wp_block', content: `a${pattern(8).repeat(500)}` },
  { id: 9, type: 'wp_block', content: pattern(10).repeat(500) },
  { id: 10, type: 'wp_block', content: pattern(4).repeat(500) },
  { id: 11, type: 'wp_block', content: '[private]A[/private]' },
  { id: 4, type: 'wp_block', content: '<p>Peace be with you.</p>' },
];

async function converted(item, found = new Map()) {
  const file = new Blob([
    wordpressExport(HOME, [{ id: 1, ...item }, ...OTHERS]),
  ]);
  const survey = await surveyOf(file);
  const [, first] = (await itemsOf(file).next()).value;
  const entry = entryOf(first, await keyOf(survey, '1'), survey, Date.now());
  return typeof entry === 'string'
    ? entry
    : { ...entry.arrival(found), notes: entry.notes.join(' ') };
}

test.each([
  ['One\ntwo\n\nThree', 'One\ntwo\n\nThree'],
  ['<em>One\n\ntwo</em>', '*One*\n\n*two*'],
  ['One<br />\ntwo', 'One\ntwo'],
  [
    '<h2>Head</h2>\nOne\n<ul>\n<li>a</li>\n</ul>\nTwo',
    '## Head\n\nOne\n\n- a\n\nTwo',
  ],
  ['One<!--more Read on-->Two<!--nextpage-->Three', 'One\n\nTwo\n\nThree'],
  ['One\vtwo\u0003', 'One\ntwo'],
  [
    'See\nhttps://youtu.be/abcdefghijk\nnow',
    'See\n\nhttps://youtu.be/abcdefghijk\n\nnow',
  ],
  ['<!-- wp:paragraph -->\n<p>One\ntwo</p>\n<!-- /wp:paragraph -->', 'One two'],
  ['<!-- wp:block {"ref":4} /-->', 'Peace be with you.'],
  ['One<script>\n\nalert(1)</script>', 'One'],
  ['[embed width="5"]https://vimeo.com/1[/embed]', 'https://vimeo.com/1'],
  ['[youtube=https://youtu.be/abcdefghijk]', 'https://youtu.be/abcdefghijk'],
  ['[youtube abcdefghijk]', 'https://www.youtube.com/watch?v=abcdefghijk'],
  ['[audio https://example.org/a.mp3]', 'https://example.org/a.mp3'],
  [
    '[video poster="https://example.org/p" mp4="https://example.org/v"][/video]',
    'https://example.org/v',
  ],
  ['[row][col size=2]One[/col][/row] [contact-form-7 id="1"][my_form]', 'One'],
  ['[toggle title="Who?"]We.[/toggle]', 'Who?\n\nWe.'],
  [
    '[button url="https://example.org/"]Give[/button]',
    '[Give](https://example.org/)',
  ],
  ['<!-- wp:shortcode -->\n[donate]\n<!-- /wp:shortcode --><p>One</p>', 'One'],
  ['[gallery]', 'Stone\nThe font'],
  [
    '[caption id="a" caption="Old style"]<img src="/a.jpg" alt="A">[/caption]',
    'A\nOld style',
  ],
  ['One[ref]A <em>note</em>.[/ref]', 'One[^1]\n\n[^1]: A *note*.'],
  ['<a href="../../../about/">Us</a>', `[Us](${HOME}/about/)`],
])('%j becomes %j', async (content, expected) => {
  expect(await converted({ content })).toMatchObject({ content: expected });
});

test.each([
  'He said [sic] that [the Lord] [is] one [1] [...] [Jesus said]',
  'A [video of the choir] and [audio unclear], [note] [self-knowledge] [[erased]]',
  'Life [Greek: zoe = life] [i.e. 2+2=4] [and/or] [see https://example.org]',
])('an editor’s brackets stay: %s', async (content) => {
  expect(plainProse((await converted({ content })).content)).toBe(content);
});

test('no word is lost among brackets, shortcodes and line ends', () => {
  const pieces = fc.constantFrom(
    ...['[', ']', '[box]', '[/box]', '[a_b]', '[sic]', '[embed]', '[/embed]'],
    ...['[caption]', '[/caption]', '\n', '\n\n', '<em>', '</em>', ' [Amen] '],
  );
  const setting = { notes: new Set(), footnotes: new Map() };
  forAll(fc.array(pieces, { maxLength: 20 }), (parts) => {
    const html = parts.map((part, at) => `${part} Word${at} `).join('');
    const result = withParagraphs(withShortcodesDrawn(html, setting));
    expect(result.match(/Word\d+/g)).toEqual(html.match(/Word\d+/g));
  });
});

test('footnotes come from the post’s meta', async () => {
  const post = await converted({
    content:
      '<!-- wp:paragraph --><p>One<sup data-fn="x1" class="fn"><a href="#x1" id="x1-link">1</a></sup></p><!-- /wp:paragraph --><!-- wp:footnotes /-->',
    meta: { footnotes: '[{"id":"x1","content":"Logion <em>77</em>"}]' },
  });
  expect(post).toMatchObject({
    content: 'One[^1]\n\n[^1]: Logion *77*',
    notes: '',
  });
});

test('a picture keeps its caption and description, and so does the featured one', async () => {
  const item = {
    content: `[caption width="3"]<a href="${UPLOADS}/a.jpg"><img src="${UPLOADS}/a.jpg" alt="A bell"></a> At dawn[/caption]`,
    meta: { _thumbnail_id: '3' },
  };
  expect(await converted(item)).toMatchObject({
    content: 'A bell\nAt dawn',
    picture: null,
    missing: 2,
  });
  const found = new Map(
    ['a.jpg', '2019/03/font.jpg'].map((name) => [`${UPLOADS}/${name}`, STORED]),
  );
  expect(await converted(item, found)).toMatchObject({
    content: `![A bell](${STORED.url}#4x3 "At dawn")`,
    picture: STORED,
    alt: 'Stone',
    missing: 0,
  });
});

test('links to other posts of the file lead to them here', async () => {
  const to = `/moved/${await keyOf({ name: 'old.example.org' }, '2')}`;
  const { content } = await converted({
    content: `<a href="http://www.old.example.org/2019/03/Other">A</a> <a href="/?p=2">B</a> ${HOME}/?p=2. <a href="https://example.org/?p=2">C</a>`,
  });
  expect(content).toBe(
    `[A](${to}) [B](${to}) [${HOME}/?p=2](${to}). [C](https://example.org/?p=2)`,
  );
});

test('titles and topics are words, and nothing is missing without a note', async () => {
  expect(
    await converted({
      title: 'Q &amp; <em>A</em>&#8217;s &lt;b&gt;',
      categories: ['Uncategorized', 'Faith &amp; works'],
      tags: ['faith & Works', 'Γνῶσις'],
    }),
  ).toMatchObject({
    title: 'Q & A’s <b>',
    topics: ['Faith & works', 'Γνῶσις'],
  });
  expect(await converted({ title: '', content: 'First words' })).toMatchObject({
    title: 'First words',
    notes: expect.stringContaining('no title'),
  });
  expect(await converted({ title: 'Alone', content: '' })).toMatchObject({
    content: 'Alone',
    notes: expect.stringContaining('no text'),
  });
  expect(await converted({ title: '', content: '<p> </p>' })).toMatch(
    /no title/,
  );
  const title = `${'long '.repeat(50)}end`;
  expect((await converted({ title })).content).toContain(title);
});

test('a post that is too long or too intricate keeps every word, or is refused aloud', async () => {
  const lines = Array.from({ length: 700 }, (_, at) => `item${at}`);
  const post = await converted({
    content: `<ol>${lines.map((line) => `<li>${line}</li>`).join('')}</ol>`,
  });
  expect(post).toMatchObject({
    markdown: false,
    content: lines.map((line, at) => `${at + 1}. ${line}`).join('\n'),
    notes: expect.stringContaining('plain text'),
  });
  const long = `${'w'.repeat(999)}\n\n`;
  expect(await converted({ content: long.repeat(110) })).toMatchObject({
    content: long.repeat(110).trim(),
    notes: expect.stringContaining('kept whole'),
  });
  expect(await converted({ content: long.repeat(310) })).toMatch(/Divide it/);
});

test('a gallery takes another post’s pictures only if that post was public', async () => {
  expect(
    await converted({ content: '[gallery id="5"][gallery id="2"]' }),
  ).toMatchObject({
    content: 'Public picture',
    missing: 1,
    notes: expect.stringContaining('was not public'),
  });
});

test.each([
  ['[private]A[/private]', 'draft'],
  ['[members_only]A[/members_only]', 'draft'],
  ['[restrict level="1"]A[/restrict]', 'draft'],
  ['[s2If current_user_can(x)]A[/s2If]', 'draft'],
  ['<!-- wp:jetpack/paywall /--><p>A</p>', 'draft'],
  [pattern(11), 'draft'],
  ['The [hidden] words [box]A[/box]', 'published'],
])('%s comes in as %s', async (content, state) => {
  expect(await converted({ content })).toMatchObject({ state });
});

test.each([8, 9])(
  'reusable block %i cannot multiply without end',
  async (ref) => {
    const { content, notes } = await converted({ content: pattern(ref) });
    expect(content.length).toBeLessThan(300_000);
    expect(notes).toContain('repeat or nest too much');
  },
);

test.each([
  ['/about/', true],
  ['/blogs/easter/', true],
  ['/blogs/2019/easter/', false],
  ['/posts/1', false],
])('the old address %s is warned of: %s', async (path, warned) => {
  expect((await converted({ path })).notes.includes('will not lead')).toBe(
    warned,
  );
});
