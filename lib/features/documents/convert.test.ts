import * as word from 'docx';
import fc from 'fast-check';
import { writeProse } from '@/lib/platform/prose/write';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { compoundFile, openDocument, zipOf } from '@/testing/documents';
import {
  claiming,
  drawing,
  paragraph,
  relation,
  run,
  styled,
  wordFile,
} from '@/testing/word-files';
import { convertDocument } from './convert';

async function open(file: Buffer, name = 'Sample_homily.docx') {
  const { title, tree, notes } = await convertDocument(file, name);
  return { title, content: writeProse(tree), notes };
}
const contentOf = async (...file: Parameters<typeof wordFile>) =>
  (await open(wordFile(...file))).content;
const written = (children, more = {}) =>
  word.Packer.toBuffer(
    new word.Document({ ...more, sections: [{ children }] }),
  );

test('a homily comes whole, with nothing to note', async () => {
  const { Paragraph, TextRun, HeadingLevel, Table, TableRow, TableCell } = word;
  const row = (...cells: string[]) =>
    new TableRow({
      children: cells.map(
        (text) => new TableCell({ children: [new Paragraph(text)] }),
      ),
    });
  const file = await written(
    [
      new Paragraph({ text: 'On the Lamp', heading: HeadingLevel.TITLE }),
      new Paragraph({ text: 'Γνῶσις', heading: HeadingLevel.HEADING_1 }),
      new Paragraph({
        children: [
          new TextRun({ text: '3', superScript: true }),
          new TextRun('It is '),
          new TextRun({ text: 'li', italics: true }),
          new TextRun({ text: 't', italics: true }),
          new word.FootnoteReferenceRun(7),
          new TextRun(' for G*d <b> & '),
          new word.ExternalHyperlink({
            link: 'https://example.org/a?b=1',
            children: [new TextRun({ text: 'all', style: 'Hyperlink' })],
          }),
          new word.FootnoteReferenceRun(7),
        ],
      }),
      new Paragraph({
        children: [
          new TextRun({ children: [new word.Tab(), 'One'] }),
          new TextRun({ text: '    two', break: 1 }),
          new word.PageBreak(),
          new TextRun('three'),
        ],
      }),
      new Table({ rows: [row('Feast', 'Day'), row('Epiphany', '6')] }),
    ],
    { footnotes: { 7: { children: [new Paragraph('Thomas 24.')] } } },
  );
  expect(await open(file)).toEqual({
    title: 'On the Lamp',
    content: [
      '# Γνῶσις',
      '³ It is *lit*[^1] for G\\*d \\<b> & [all](https://example.org/a?b=1)[^1]',
      '\tOne\n    two\nthree',
      '| Feast | Day |\n| - | - |\n| Epiphany | 6 |',
      '[^1]: Thomas 24.',
    ].join('\n\n'),
    notes: [],
  });
});

describe('the title', () => {
  const text = paragraph('Text.');
  test.each([
    [
      'the Title style',
      paragraph('Advent') + styled('Title', 'Lamp') + text,
      'Lamp',
      'Advent\n\nText.',
    ],
    [
      'an opening heading',
      paragraph('') + styled('Heading2', 'Lamp') + text,
      'Lamp',
      'Text.',
    ],
    [
      'no later heading',
      text + styled('Heading1', 'Part'),
      'Sample homily',
      'Text.\n\n# Part',
    ],
    [
      'never twice',
      styled('Title', 'Lamp') + styled('Heading1', 'LAMP') + text,
      'Lamp',
      'Text.',
    ],
    [
      'a first line that is the file’s name',
      paragraph('Sample Homily!') + text,
      'Sample Homily!',
      'Text.',
    ],
    [
      'no heading too long for one',
      styled('Heading1', 'a'.repeat(201)),
      'Sample homily',
      `# ${'a'.repeat(201)}`,
    ],
  ])('is %s', async (_, body, title, content) =>
    expect(await open(wordFile(body))).toMatchObject({ title, content }),
  );

  test('is the document’s property before the file’s name', async () =>
    expect(
      await open(
        await written([new word.Paragraph('Text.')], { title: 'Lamp' }),
      ),
    ).toMatchObject({ title: 'Lamp', content: 'Text.' }));
});

test('footnotes and endnotes keep their paragraphs, even one on the title', async () => {
  const mark = (kind: string, id = 1) =>
    `<w:r><w:${kind}Reference w:id="${id}"/></w:r>`;
  const { title, content, notes } = await open(
    wordFile(
      styled('Title', run('Lamp') + mark('footnote')) +
        paragraph(run('Lit.') + mark('endnote') + mark('endnote', 9)),
      {
        parts: {
          footnotes: `<w:footnote w:id="1">${paragraph(' Foot.')}${paragraph('More.')}</w:footnote>`,
          endnotes: `<w:endnote w:id="1">${paragraph(run('End.', '<w:i/>'))}</w:endnote>`,
        },
      },
    ),
  );
  expect([title, content]).toEqual([
    'Lamp',
    '[^1]\n\nLit.[^2]\n\n[^1]: Foot.\n\n    More.\n\n[^2]: *End.*',
  ]);
  expect(notes).toEqual([
    expect.stringContaining('numbered together'),
    expect.stringContaining('A title cannot'),
  ]);
});

test('lists show the numbers that Word shows', async () => {
  const level = (at: number, format: string, pattern: string, start = 1) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${pattern}"/></w:lvl>`;
  const list = (id: number, of: number, more = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
  const numbering = `
    <w:abstractNum w:abstractNumId="1">${level(0, 'decimal', '%1.', 70)}${level(1, 'decimal', '%2)')}${level(2, 'bullet', 'o')}</w:abstractNum>
    <w:abstractNum w:abstractNumId="2">${level(0, 'upperRoman', 'Part %1', 4)}${level(1, 'lowerLetter', '%1(%2)')}</w:abstractNum>
    ${list(1, 1)}${list(2, 1)}${list(4, 2)}
    ${list(3, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>')}`;
  const numbered = (id: number, at: number) =>
    `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`;
  const item = (text: string, id = 1, at = 0) =>
    paragraph(text, numbered(id, at));
  const styles = `<w:style w:styleId="Teil"><w:name w:val="heading 2"/><w:pPr>${numbered(4, 0)}</w:pPr></w:style>`;
  const body = [
    ...[item('a'), item('b', 1, 1), item('c', 1, 2), item('d', 1, 1)],
    ...[item('e'), item('f', 1, 1), paragraph('Aside.'), item('g', 2)],
    ...[
      styled('Teil', 'Hope'),
      item('h', 4, 1),
      item('i', 3),
      item('j', 3),
      item('Plain.', 0),
    ],
  ];
  expect(await contentOf(body.join(''), { parts: { numbering, styles } })).toBe(
    '70. a\n    1. b\n       - c\n    2. d\n71. e\n    1. f\n\nAside.\n\n72. g\n\n## Part IV Hope\n\nIV(a) h\n\n5. i\n6. j\n\nPlain.',
  );
});

test('styles give quotations, verse and marks, and may be based on themselves', async () => {
  const style = (id: string, name: string, base: string, more = '') =>
    `<w:style w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${base}"/>${more}</w:style>`;
  const styles =
    style('Zitat', 'Quote', 'Zitat', '<w:rPr><w:i/></w:rPr>') +
    style('Mine', 'Scripture', 'Zitat') +
    style('Em', 'Emphasis', '', '<w:rPr><w:i/></w:rPr>');
  const tight = '<w:spacing w:after="0"/>';
  const body = [
    paragraph(
      run('So', '<w:rStyle w:val="Em"/>') +
        run(' said.', '<w:rStyle w:val="Em"/><w:i w:val="0"/>'),
    ),
    styled('Zitat', 'Seek.') + styled('Mine', 'Find.'),
    styled('Verse', 'One') + styled('Verse', 'two') + styled('Verse', ''),
    paragraph('Three', tight) + paragraph('four', '<w:ind w:left="1440"/>'),
    paragraph('Prose.', '<w:ind w:firstLine="720"/>'),
  ];
  expect(await contentOf(body.join(''), { parts: { styles } })).toBe(
    '*So* said.\n\n> Seek.\n>\n> Find.\n\nOne\ntwo\n\nThree\n\t\tfour\n\nProse.',
  );
});

test('cells stay in their columns, and a deleted row goes', async () => {
  const cell = (text: string, properties = '') =>
    `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
  const row = (cells: string, properties = '') =>
    `<w:tr><w:trPr>${properties}</w:trPr>${cells}</w:tr>`;
  const rows = [
    row(
      cell('a', '<w:vMerge w:val="restart"/>') +
        cell('b', '<w:gridSpan w:val="2"/>'),
    ),
    row(cell('', '<w:vMerge/>') + cell('c') + cell('d')),
    row(cell('gone'), '<w:del/>'),
    row(cell('e'), '<w:gridBefore w:val="2"/>'),
  ];
  expect(await contentOf(`<w:tbl>${rows.join('')}</w:tbl>`)).toBe(
    '| a | b | |\n| - | - | - |\n| | c | d |\n| | | e |',
  );
});

test('fields show their results, and only safe ones link', async () => {
  const step = (type: string) =>
    `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = (instruction: string, result: string) =>
    `${step('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${step('separate')}${run(result)}${step('end')}${run(' ')}`;
  const body =
    paragraph(
      field('HYPERLINK "https://example.org/a" \\l "b" \\o "Tip"', 'one') +
        field('HYPERLINK "javascript:x"', 'two') +
        `<w:fldSimple w:instr="SEQ Figure">${run('3')}</w:fldSimple>${step('begin')}`,
    ) + paragraph('After.');
  expect(await contentOf(body)).toBe(
    '[one](https://example.org/a#b) two 3\n\nAfter.',
  );
});

test('a floating picture follows its paragraph, and takes the caption in its text box', async () => {
  const box = `<w:drawing><wp:anchor><w:txbxContent>${styled('Caption', 'A lamp')}</w:txbxContent></wp:anchor></w:drawing>`;
  const body = paragraph(
    `${run('Un')}${drawing('a.png', 'Brass', 'anchor')}${run('cut.')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
  );
  expect(
    await contentOf(body, { pictures: { 'a.png': Buffer.from('a') } }),
  ).toBe('Uncut.\n\n![Brass](word/media/a.png "A lamp")');
});

test.each([
  ['Comments', '<w:r><w:commentReference w:id="1"/></w:r>'],
  ['Tracked deletions', `<w:del>${run('gone')}</w:del>`],
  ['Hidden text', run('gone', '<w:vanish/>')],
  ['Equations', '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>'],
  [
    'Charts',
    '<w:r><w:drawing><a:graphicData uri="a/chart"/></w:drawing></w:r>',
  ],
  ['text boxes', '<w:r><w:pict><w:txbxContent/></w:pict></w:r>'],
  ['Embedded files', '<w:r><w:object/></w:r>'],
  ['only linked', drawing('outside')],
  ['special symbols', '<w:r><w:sym w:font="Unknown" w:char="F041"/></w:r>'],
  ['Underlining', run(' ', '<w:u w:val="single"/>')],
  ['highlighting', run(' ', '<w:highlight w:val="yellow"/>')],
  ['old font', run(' ', '<w:rFonts w:ascii="SPIonic"/>')],
])('says what became of: %s', async (words, xml) => {
  const relations = relation('outside', 'image', 'file:sample.png');
  expect(
    await open(wordFile(paragraph(run('Kept.') + xml), { relations })),
  ).toMatchObject({
    content: 'Kept.',
    notes: [expect.stringContaining(words)],
  });
});

test('says that a header and a table of contents were left out', async () => {
  const file = wordFile(styled('TOC1', 'Part 1') + paragraph('Kept.'), {
    parts: { hdr: paragraph('Sample parish') },
    relations: relation('h', 'header', 'hdr.xml'),
  });
  expect(await open(file)).toMatchObject({
    content: 'Kept.',
    notes: [
      expect.stringContaining('table of contents'),
      'Headers and footers were left out.',
    ],
  });
});

const sound = wordFile(paragraph('Text.'));
const padded = () => wordFile(' '.repeat(LIMITS.documentTextBytes));

test.each([
  ['an old file', () => compoundFile(), 'older kind of Word file'],
  ['a password', () => compoundFile('EncryptedPackage'), 'has a password'],
  ['nothing', () => Buffer.alloc(0), 'is empty'],
  ['no text', () => wordFile(paragraph(' ')), 'has no text'],
  ['a PDF', () => Buffer.from('%PDF-1.7'), 'is a PDF'],
  ['Rich Text', () => Buffer.from('{\\rtf1}'), 'Rich Text'],
  ['OpenDocument', () => openDocument(), 'OpenDocument'],
  ['another ZIP', () => zipOf({ a: 'b' }), 'not a Word file'],
  ['half a file', () => sound.subarray(0, 200), 'damaged'],
  ['broken XML', () => wordFile('<w:p>'), 'damaged'],
  [
    'an entity',
    () =>
      zipOf({
        'word/document.xml':
          '<!DOCTYPE a [<!ENTITY b SYSTEM "sample.txt">]><a>&b;</a>',
      }),
    'damaged',
  ],
  ['a size past the limit', () => claiming(2 ** 30, sound), 'once unpacked'],
  ['a size that lies', () => claiming(9, padded()), 'once unpacked'],
  [
    'too long a text',
    () => wordFile(paragraph('a'.repeat(LIMITS.post + 1))),
    '100,000 characters',
  ],
  ['endless paragraphs', () => wordFile('<w:p/>'.repeat(20_000)), 'too many'],
  [
    'endless breaks',
    () => wordFile(paragraph(`<w:r>${'<w:br/>'.repeat(20_000)}</w:r>`)),
    'too many',
  ],
  [
    'endless drawings',
    () => wordFile(paragraph('<w:r><w:pict/></w:r>'.repeat(5_000))),
    'too many',
  ],
  ['endless depth', () => wordFile('<w:sdt>'.repeat(20_000)), 'too many'],
])('refuses %s', (_, file, words) =>
  expect(open(file())).rejects.toThrow(words),
);

test('a file with any byte changed is opened or refused in words', async () => {
  const changes = fc.sample(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), {
    seed: 325,
    numRuns: 150,
  });
  const outcomes = new Set();
  for (const [at, byte] of changes)
    outcomes.add(
      await open(Buffer.from(sound).fill(byte, at, at + 1)).then(
        () => 'opened',
        (error) => (error instanceof AppError ? 'refused' : error),
      ),
    );
  expect(outcomes).toEqual(new Set(['opened', 'refused']));
});
