import { readdirSync, readFileSync } from 'node:fs';
import { SHIPPED } from '@/lib/platform/content/content';
import { checkPageBody } from '@/lib/platform/prose/page/check';
import { bodyOf, fileOf } from '@/lib/platform/prose/page/file';
import { bodyFromProse } from '@/lib/platform/prose/page/write';
import { drawPages } from '@/testing/draw-pages';
import { createManuscript } from './manuscript';
import { PAGE } from './page-dialect';

const BY_AN_OWNER = `{/* Reviewed each Lent. */}

A line that is
wrapped, with &amp;, &copy; and&nbsp;a \\{brace\\}, {/* aside */} \`code\` and www.example.org.
A [link](https://example.org "Its title") and a [place](#top).\\
After a break.

Underlined
----------

#### Small

1. One
1. Two
   - Within

* Loose

* Items

> Quoted

<CommunityName />

<Band title="Q &amp; &quot;A&quot; | {B}">
  Indented, with a ![fish](/fish.svg).

      And far indented.
</Band>

\`\`\`
<Code />
\`\`\`
`;

const FILES = [
  ...readdirSync('content/pages').map((name) => [
    name,
    readFileSync(`content/pages/${name}`, 'utf8'),
  ]),
  ['a file with all that Markdown has', BY_AN_OWNER],
];

const PICTURE = '![A fish](/media/blogImages/u/i/a.webp#4x3 "Its caption")';
const TYPED = {
  marks: bodyFromProse(
    'import {a} from <b> &amp; `c`\n\nexport it\n    and indent\n\n<Glossary />',
  ),
  table: `Before.\n\n<Band title="A">\n\n| a | b |\n| - | - |\n| c<br />d | <CommunityName /> |\n\n</Band>\n\nAfter.`,
  media: `${PICTURE}\n\nhttps://youtu.be/aaaaaaaaaaa\n\n3. a\n70. b\n\n[c](example.org)`,
  notes: 'Light[^a] and [life](https://example.org/)\n\n[^a]: John 1:5',
  unchecked:
    '{process.env.HOME}\n\n<script>alert(1)</script>\n\n<Gone>Kept [words](javascript:alert(1))</Gone>\n\n<Work program="gone" />\n\n<NextStep apply="gone" subject="\ud800" onClick="a">Ask</NextStep>',
  unreadable: '<Band>\n\n<script>alert(1)',
};

/** A manuscript that never read the text has no bytes to keep. */
const rewritten = (file: string) =>
  createManuscript(PAGE).write(createManuscript(PAGE).read(bodyOf(file)));

/** A browser shows any run of space as one. */
const shown = (html: string) => html.replace(/[ \n]+/g, ' ').trim();

let html: ReturnType<typeof drawPages>;
beforeAll(() => {
  html = drawPages([
    ...FILES.flatMap(([, file]) => [
      { file },
      { body: bodyOf(file) },
      { body: rewritten(file) },
    ]),
    ...Object.values(TYPED).flatMap((body) => [
      { body },
      { file: fileOf(body, SHIPPED) },
    ]),
  ]);
});

describe.each(FILES)('%s', (_, file) => {
  const body = bodyOf(file);

  test('passes the check, and stored shows what it showed compiled', () => {
    expect(checkPageBody(body, SHIPPED)).toEqual([]);
    expect(html({ file })).toContain('<');
    if (body === file) expect(html({ body })).toBe(html({ file }));
    else expect(shown(html({ body }))).toBe(shown(html({ file })));
  });

  test('opens in the editor, and untouched comes back byte for byte', () => {
    const { read, write } = createManuscript(PAGE);
    const doc = read(body);
    doc.check();
    expect(write(doc)).toBe(body);
  });

  test('shows the same when the editor writes every block afresh', () => {
    expect(shown(html({ body: rewritten(file) }))).toBe(shown(html({ file })));
  });
});

test.each(Object.entries(TYPED))(
  'a body with %s becomes a file that shows the same, and opens again',
  (_, body) => {
    const file = fileOf(body, SHIPPED);
    expect(shown(html({ file }))).toBe(shown(html({ body })));
    expect(bodyOf(file)).toBe(`${body}\n`);
  },
);

test('a file is wrapped only where MDX falls short', () => {
  expect(fileOf(TYPED.marks, SHIPPED)).toBe(`${TYPED.marks}\n`);
  expect(fileOf(TYPED.table, SHIPPED)).toMatch(
    /^Before[^]+<Written[^]+After.\n$/,
  );
});

test.each([
  ['marks', '<p>import {a} from &lt;b&gt; &amp;amp; `c`</p>'],
  ['marks', `export it<br/>\n${'\u00a0'.repeat(4)}and indent`],
  ['table', `>${SHIPPED.community.name}</td>`],
  ['media', '<figcaption>Its caption</figcaption>'],
  ['media', 'Play the video'],
  ['media', '<li value="70">'],
  ['notes', '<li id="note-1" value="1"><p>John 1:5</p>'],
  ['notes', '<a href="https://example.org/">life</a>'],
  ['unchecked', 'Kept words'],
  ['unchecked', 'Contact Us'],
  ['unreadable', '&lt;script&gt;alert(1)'],
])('a body with %s shows %j', (name, expected) => {
  const drawn = html({ body: TYPED[name] });
  expect(drawn).toContain(expected);
  expect(drawn).not.toMatch(/nofollow|<script|javascript:|onClick|process/);
});
