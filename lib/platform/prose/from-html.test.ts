import fc from 'fast-check';
import { visit } from 'unist-util-visit';
import { anyText, forAll } from '@/testing/properties';
import { proseFromHtml } from './from-html';
import { parseProse } from './parse';
import { writeProse } from './write';

const picture = (src: string) => (src.startsWith('/') ? src : null);
const read = (html: string) => proseFromHtml(html, { picture });
const markdown = (html: string) => writeProse(read(html).tree);
const converts = (cases: [string, string, string][]) =>
  test.each(cases)('%s', (_, html, expected) =>
    expect(markdown(html)).toBe(expected),
  );

const item = (level: number, marker: string, words: string) =>
  `<p class=MsoListParagraphCxSpMiddle style='margin-left:1.0in;text-indent:-.25in;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='mso-bidi-font-family:Aptos'><span style='mso-list:Ignore'>${marker}<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;
const noteMark = (href: string, name: string, mark: string) =>
  `<a style='mso-footnote-id:ftn1' href="#${href}" name="${name}" title=""><span class=MsoFootnoteReference><span style='mso-special-character:footnote'><![if !supportFootnotes]><span class=MsoFootnoteReference>[${mark}]</span><![endif]></span></span></a>`;

describe('from Word', () =>
  converts([
    [
      'a page, with its head, empty paragraphs and wrapped source',
      `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta charset=utf-8><title>Old</title>
<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style><!-- p.MsoNormal {margin:0in} --></style></head>
<body lang=EN-US><!--StartFragment--><p class=MsoTitle>The Lamp<o:p></o:p></p>
<h1><b>First</b><br>part</h1><p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoNormal><span style='font-family:"Georgia";color:red'>It is
<b style='mso-bidi-font-weight:normal'>lit, </b><i>now</i></span>.</p>
<p class=MsoQuote>One.</p><p class=MsoQuote>Two.</p><!--EndFragment--></body></html>`,
      '# The Lamp\n\n# First part\n\nIt is **lit,** *now*.\n\n> One.\n>\n> Two.',
    ],
    [
      'lists, nested, with their own numbers',
      item(1, '3.', 'Within') +
        item(2, 'o', 'inner') +
        item(3, '§', 'inmost') +
        item(1, '70.', 'Forth') +
        '<p class=MsoNormal>Aside.</p>' +
        item(1, '71)', 'On'),
      '3. Within\n   - inner\n     - inmost\n70. Forth\n\nAside.\n\n71. On',
    ],
    [
      'letters and numerals as what they count',
      item(1, 'h.', 'a') +
        item(1, 'i.', 'b') +
        item(2, 'i.', 'c') +
        item(2, 'ii.', 'd'),
      '8. a\n9. b\n   1. c\n   2. d',
    ],
    [
      'a marker with words, and a numbered heading',
      item(1, 'Article 2', 'Faith') +
        `<h2 style='mso-list:l1 level1 lfo2'><!--[if !supportLists]--><span>1.2<span>&nbsp; </span></span><!--[endif]-->Hope</h2>`,
      'Article 2 Faith\n\n## 1.2 Hope',
    ],
    [
      'footnotes and endnotes',
      `<p>Light${noteMark('_ftn1', '_ftnref1', '1')} and life.${noteMark('_edn1', '_ednref1', 'i')}</p>
<div style='mso-element:footnote-list'><![if !supportFootnotes]><br clear=all><hr align=left size=1 width="33%"><![endif]>
<div style='mso-element:footnote' id=ftn1><p class=MsoFootnoteText>${noteMark('_ftnref1', '_ftn1', '1')} <i>John</i> 1.</p><p class=MsoFootnoteText>More.</p></div></div>
<div style='mso-element:endnote-list'><div id=edn1><p>${noteMark('_ednref1', '_edn1', 'i')} Last.</p></div></div>`,
      'Light[^1] and life.[^2]\n\n[^1]: *John* 1.\n\n    More.\n\n[^2]: Last.',
    ],
    [
      'verse, by breaks and tabs',
      `<p class=MsoNormal><span style='mso-tab-count:1'>&nbsp;&nbsp; </span>One<br>
<span style='mso-spacerun:yes'>&nbsp;&nbsp;&nbsp; </span>two<br>
three</p>`,
      '\tOne\n    two\nthree',
    ],
    [
      'verse, by paragraphs with no space after them',
      `<p class=MsoNormal style='margin-bottom:0in'>One</p><p class=MsoNormal style='margin-bottom:0in;margin-left:.5in'>two</p><p class=MsoNormal>three</p><p class=MsoNormal>Prose.</p>`,
      'One\n\ttwo\nthree\n\nProse.',
    ],
    [
      'an indented passage as a quotation, but not a hanging one',
      `<p style='margin-left:.5in;margin-right:.5in'>Said.</p><p style='margin-left:.5in;text-indent:-.5in'>Book.</p>`,
      '> Said.\n\nBook.',
    ],
    [
      'no comment, tracked deletion or hidden text',
      `<p>Kept<span class=MsoCommentReference><a class=msocomanchor href="#_msocom_1">[A1]</a></span> <span class=msoDel><del>gone </del></span><span class=msoIns><ins>new</ins></span><span style='mso-hide:all'>x</span></p><div style='mso-element:comment-list'><p>Hm.</p></div>`,
      'Kept new',
    ],
  ]));

const span = (words: string, style = 'font-weight:400') =>
  `<span style="font-size:11pt;color:#000000;${style};vertical-align:baseline;white-space:pre;white-space:pre-wrap;">${words}</span>`;
const docsItem = (level: number, words: string) =>
  `<li dir="ltr" style="white-space:pre;" aria-level="${level}"><p role="presentation">${span(words)}</p></li>`;

describe('from other programs', () =>
  converts([
    [
      'Google Docs’ marks and links',
      `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p>${span('A ')}${span('bold ', 'font-weight:700')}${span('word', 'font-style:italic')}</p><br><p>${span('\tSee ')}<a href="https://www.google.com/url?q=https://example.org/a%3Fb%3D1&amp;sa=D">${span('this')}</a></p></b>`,
      'A **bold** *word*\n\n\tSee [this](https://example.org/a?b=1)',
    ],
    [
      'Google Docs’ lists, by level and side by side',
      `<ol start="4">${docsItem(1, 'a')}<ul>${docsItem(2, 'b')}${docsItem(3, 'c')}</ul>${docsItem(1, 'd')}</ol>`,
      '4. a\n   - b\n     - c\n5. d',
    ],
    [
      'LibreOffice’s footnotes',
      `<p>Word<a class="sdfootnoteanc" name="sdfootnote1anc" href="#sdfootnote1sym"><sup>1</sup></a></p>
<div id="sdfootnote1"><p class="sdfootnote"><a class="sdfootnotesym" name="sdfootnote1sym" href="#sdfootnote1anc">1</a>Note.</p><p>Two.</p></div>`,
      'Word[^1]\n\n[^1]: Note.\n\n    Two.',
    ],
    [
      'LibreOffice’s title, indents and quotations',
      '<meta name="generator" content="LibreOffice 7.4"/><body><p>\n<font size="6"><b>Lamp</b></font></p>\n<p>\tOne<br/>\n   \ntwo<br/>\n<i>three\n</i>more</p>\n<blockquote>Seek.</blockquote>\n<blockquote>Find.</blockquote>',
      '# Lamp\n\n\tOne\n    two\n*three* more\n\n> Seek.\n>\n> Find.',
    ],
    [
      'a picture within its caption',
      '<p class=MsoCaption><img src="/a">Figure 1</p>',
      '![](/a "Figure 1")',
    ],
    [
      'WordPress’s footnotes, one of them not cited',
      `<p>Word<sup data-fn="a1" class="fn"><a href="#a1" id="a1-link">1</a></sup></p><ol class="wp-block-footnotes"><li id="a1">Note. <a href="#a1-link">↩︎</a></li><li id="b2">Stray.</li></ol>`,
      'Word[^1]\n\n1. Stray.\n\n[^1]: Note.',
    ],
    [
      'WordPress’s verse',
      '<pre class="wp-block-verse">One\n    <em>two</em><br>\tthree\n\nFour</pre>',
      'One\n    *two*\n\tthree\n\nFour',
    ],
    [
      'a gallery',
      '<figure><figure><a href="/a"><img src="/a" alt="A"></a><figcaption>First <i>one</i></figcaption></figure><figure><img src="/b"></figure><figcaption>Both</figcaption></figure>',
      '![A](/a "First one")\n\n![](/b)\n\nBoth',
    ],
    [
      'captions that hold a link, or have lost their picture',
      '<figure><img src="/a"><figcaption>By <a href="/me">me</a></figcaption></figure><p><img src="/b"></p><p><img src="x"></p><p class=MsoCaption>Gone</p>',
      '![](/a)\n\nBy [me](/me)\n\n![](/b)\n\nGone',
    ],
    [
      'embeds and files',
      '<p>See<iframe src="//www.youtube.com/embed/abcdefghijk?rel=0"><b>no</b></iframe>it</p><audio><source src="/a.mp3">No sound</audio><a href="/f.pdf">Notes</a><a href="/f.pdf" download>Download</a>',
      'See\n\n<https://www.youtube.com/watch?v=abcdefghijk>\n\nit\n\n[/a.mp3](/a.mp3)\n\n[Notes Download](/f.pdf)',
    ],
  ]));

describe('from any page', () =>
  converts([
    [
      'numbers that are set',
      '<ol start=3><li>a<li value=70>b<li>c</ol><p>x<ol reversed><li>d<li>e<li>f</ol>',
      '3. a\n70. b\n71. c\n\nx\n\n3. d\n2. e\n\n1) f',
    ],
    [
      'raised and lowered text',
      '<p><sup>16</sup>For so<sup>a</sup> loved, the 4<sup>th</sup>, H<sub>2</sub>O, mc<sup>2</sup>, <sup>super</sup>script.</p>',
      '¹⁶ For so a loved, the 4th, H₂O, mc², superscript.',
    ],
    [
      'terms, sources and changes',
      '<dl><dt>Aeon<dd>An age</dl><blockquote><p><q>Seek</q></p><cite>Thomas</cite></blockquote><p><del>old</del><ins>new</ins> <code>a*b</code></p>',
      '**Aeon**\n\nAn age\n\n> “Seek”\n>\n> *Thomas*\n\nold new a\\*b',
    ],
    [
      'merged and nested cells',
      '<table><caption>Feasts</caption><tr><th colspan=2>A<th>B<tr><td rowspan=2>c<td><p>d<ul><li>e</ul><td>f<img src="/p"><tr><td><table><tr><td>g<td>h</table><td>i</table>',
      'Feasts\n\n| A | | B |\n| - | - | - |\n| c | d<br>• e | f |\n| | g · h | i |\n\n![](/p)',
    ],
    [
      'nothing hidden, and no unsafe link',
      `<p>a<script>x</script><style>x</style><span hidden>x</span><span style="DISPLAY: none !important">x</span><span style="visibility:hidden">x</span><span class="sr-only">x</span><template>x</template><input type=hidden value=x>
<a href=" java\nscript:x">b</a> <a href="data:text/html,x">c</a> <a href="/\\x.org">d</a> <a href="https://www.google.com/url?q=javascript:x">e</a></p>`,
      'a b c d e',
    ],
  ]));

test('says once what it could not keep, and nothing when it kept all', () => {
  expect(
    read('<p><u>a</u> <u>b</u> <s>c</s><img src="x"><img src="y"></p>').notes,
  ).toEqual([
    'Underlining was not kept.',
    expect.stringContaining('struck out'),
    '2 pictures were left out.',
  ]);
  expect(read('<p><u><a href="/a"><u>a</u></a></u></p>').notes).toEqual([]);
});

/** The words of the tree as it is read back from its Markdown. */
function wordsOf(html: string): string[] {
  let text = '';
  visit(parseProse(markdown(html)), (node) => {
    if (node.type === 'text') text += node.value;
    else if (node.type === 'image') text += ` ${node.title ?? ''} `;
    else if (!/emphasis|strong|link/.test(node.type)) text += ' ';
  });
  return text.match(/[a-z]*w\d+x\w*/g) ?? [];
}

const around = (open: string, close: string) => (inner: string) =>
  `${open}${inner}${close}`;
const tag = (name: string, attributes = '') =>
  around(`<${name} ${attributes}>`, `</${name}>`);
/** Each sets what it holds apart from its neighbours, with no white space in the source. */
const PARTINGS = [
  ...'p div h2 blockquote pre address li dt dd figure figcaption details summary'
    .split(' ')
    .map((name) => tag(name)),
  ...['MsoQuote', 'MsoCaption', 'MsoTitle', 'MsoListParagraph', 'verse'].map(
    (name) => tag('p', `class=${name}`),
  ),
  around('<b style="display:block">@</b>', '<b style="display:flex">@</b>'),
  (inner: string) => item(2, '4.', inner),
  around('<ol><li>', '</li></ol>'),
  around('<ul><ul>', '</ul></ul>'),
  around('<br>', '<br>'),
  around('<img src="/a">', '<img src="gone">'),
  around('<hr><a href="/a">', '</a><hr>'),
  around('<br><b><i>', '</i></b><br>'),
  around('<table><caption>', '</caption><tr><td></table>'),
  around('<table><tr><td colspan=2 rowspan=2>', '<td>y<tr><td>z</table>'),
  around('<table><tr><th>y<td>', '</table>'),
];
const { page } = fc.letrec((tie) => ({
  page: fc
    .array(tie('part'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join('')),
  part: fc
    .tuple(
      fc.constantFrom(...PARTINGS),
      fc.oneof(
        { maxDepth: 3, depthSize: 'large' },
        fc.constant('@'),
        tie('page'),
      ),
      fc.constantFrom('', '@'),
    )
    .map(([wrap, inner, after]) => wrap(inner) + after),
}));

test('no word is lost, doubled, moved or glued to another', () =>
  forAll(page, (shape: string) => {
    const words: string[] = [];
    const html = shape.replace(/@/g, () => {
      words.push(`w${words.length}x`);
      return words.at(-1);
    });
    expect(wordsOf(html)).toEqual(words);
  }));

test('any markup gives text on single lines, and pictures on their own', () =>
  forAll(fc.tuple(page, anyText), ([shape, text]) =>
    visit(read(shape.replaceAll('@', () => text)).tree, (node, _, parent) => {
      if (node.type === 'text') expect(node.value).toMatch(/^[^\n\r]+$/);
      if (node.type === 'image')
        expect(parent).toMatchObject({ type: 'paragraph', children: [node] });
    }),
  ));

test.each([
  '<div>',
  '<blockquote>',
  '<ul><li>',
  '<li><dd>',
  '<svg><col><title/>',
  '<table><tr><td>',
  '<p><b class=a><i>',
  '<div><object></div></object><span>',
])('%s 3,000 deep keeps its words and hides what is hidden', (opening) =>
  expect(wordsOf(`${opening.repeat(3_000)}w1x<p hidden>w2x</p><p>w3x`)).toEqual(
    ['w1x', 'w3x'],
  ),
);

test('a table cannot grow by its spans', () => {
  const rows = '<tr><td colspan=9999 rowspan=9999>a'.repeat(500);
  expect(read(`<table>${rows}`).tree.children).toHaveLength(500);
});
