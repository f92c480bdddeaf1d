import type { Node } from '@tiptap/pm/model';
import fc from 'fast-check';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { anyText, forAll } from '@/testing/properties';
import { toFormatted, toPlain } from './conversion';
import { createManuscript } from './manuscript';
import { marks, nodes, numbersOf, paragraphOf, schema } from './schema';

const PIECES = [
  ...'abéא福😀1 \t*_#>-+.)([]^:|\\&;!<`~"',
  ...['G*d', '1. ', '1945.', '    ', '&amp;', '<br>', '---', 'example.org/'],
];
const BLOCKS = [
  ...['\n', '\n', '\n\n', '\n\n', '\n\n\n', '\r\n', '\n# ', '\n> ', '\n- '],
  ...['\n* ', '\n  - ', '\n70. ', '\n1) ', '**', '[a](a.co)', '![a](/b "c")'],
  ...['[^1]', '\n[^1]: ', '\n\n|a|b|\n|-|:-:|\n|c|', '\n***\n', '\u00a0'],
];
const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' });
const typed = fc.oneof(
  { weight: 5, arbitrary: textOf([...PIECES, ...BLOCKS], 40) },
  anyText,
);

const some = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 2 });
const make = (type, content, attrs = fc.constant({})) =>
  fc.tuple(attrs, content).map(([a, c]) => type.create(a, c));
const NOTE = { id: '1', label: '1' };
const styles = fc.subarray([
  marks.link.create({ url: 'https://example.org/a_(b)' }),
  marks.strong.create(),
  marks.emphasis.create(),
]);
const word = fc
  .tuple(textOf(PIECES, 4), styles)
  .map(([text, style]) => schema.text(`${text}w`, style));
const inlines = some(
  fc.oneof(
    { weight: 4, arbitrary: word },
    fc.constant(nodes.noteMark.create(NOTE)),
  ),
);
const paragraph = some(inlines).map((lines) =>
  paragraphOf(
    lines.flatMap((line) => [nodes.break.create(), ...line]).slice(1),
  ),
);
const cell = make(nodes.table_cell, paragraph);
const simple = fc.oneof(
  { weight: 4, arbitrary: paragraph },
  make(nodes.heading, inlines),
  make(nodes.table, some(make(nodes.table_row, fc.tuple(cell, cell)))),
  make(
    nodes.figure,
    fc.constant([]),
    fc.record({
      url: fc.constant('/media/blogImages/u/i/a.webp#4x3'),
      alt: textOf(PIECES, 4),
      caption: textOf(PIECES, 4),
    }),
  ),
);
const number = fc.constantFrom(null, 70, 1945);
const block = (inner) =>
  fc.oneof(
    { weight: 2, arbitrary: simple },
    make(nodes.quotation, some(inner)),
    make(nodes.bullets, some(make(nodes.item, some(inner)))),
    make(
      nodes.numbers,
      some(make(nodes.item, some(inner), fc.record({ number }))),
    ),
  );
const documents = fc
  .tuple(some(block(block(simple))), paragraph)
  .map(([blocks, last]) =>
    nodes.doc.create(null, [...blocks, nodes.note.create(NOTE, last)]),
  );

/** What a reader sees: each block's kind and number, and each visible character with its marks. */
function look(node: Node): unknown[] {
  const style = node.marks.map((mark) => mark.toJSON());
  if (node.isText)
    return [...node.text.replace(/\s/g, '')].map((it) => [it, ...style]);
  if (node.type === nodes.break) return [];
  const children = node.children.flatMap(look);
  const mayBeEmpty =
    node.isLeaf || node.type.spec.isolating || node.type === nodes.item;
  if (children.length === 0 && !mayBeEmpty) return [];
  const { verse, start, number, ...attrs } = node.attrs;
  const numbers = node.type === nodes.numbers && numbersOf(node);
  return [{ type: node.type.name, attrs, style, numbers, children }];
}

const read = (markdown: string) => createManuscript().read(markdown);

test('opening and saving gives back the very bytes, even after an edit has been undone', () => {
  forAll(typed, (markdown) => {
    const { read, write } = createManuscript();
    const doc = read(markdown);
    doc.check();
    write(nodes.doc.create(null, paragraphOf([schema.text('Other')])));
    expect(write(schema.nodeFromJSON(doc.toJSON()))).toBe(markdown);
  });
});

test('any text looks the same when all of it has to be written afresh', () => {
  forAll(typed, (markdown) => {
    const doc = read(markdown);
    expect(look(read(createManuscript().write(doc)))).toEqual(look(doc));
  });
});

test('any document is read back as it was written', () => {
  forAll(documents, (doc) => {
    const markdown = createManuscript().write(doc);
    expect(look(read(markdown))).toEqual(look(doc));
  });
});

test('a block put anywhere among others changes none of them', () => {
  const added = fc.oneof(
    block(paragraph).filter((it) => !String(it).includes('noteMark')),
    fc.constant(paragraphOf([schema.text('    Indented')])),
  );
  forAll(fc.tuple(typed, added, fc.nat()), ([markdown, extra, place]) => {
    const manuscript = createManuscript();
    const { children } = manuscript.read(markdown);
    const at = place % (children.length + 1);
    const doc = nodes.doc.create(null, children.toSpliced(at, 0, extra));
    expect(look(read(manuscript.write(doc)))).toEqual(look(doc));
  });
});

test('an edit leaves the source of every other block as it was', () => {
  const before = '# _One_ #\n* a\n* b\n\n\n\n1) c\n1) d';
  const after = '___\n|a|b|\n|-|-|\n\n>quoted\nlazily <https://example.org>';
  const { read, write } = createManuscript();
  const doc = read(`${before}\n\n__Old__\n\n${after}`);
  const edited = doc.content.replaceChild(3, paragraphOf([schema.text('New')]));
  expect(write(doc.copy(edited))).toBe(`${before}\n\nNew\n\n${after}`);
});

test('plain text keeps its look when it is formatted, and comes back the same', () => {
  forAll(typed, (text) => {
    const lines = withPlainBreaks(text.toWellFormed().replaceAll('\0', ''))
      .replace(/[^\S\n]+$/gm, '')
      .replace(/^\n+|\n+$/g, '');
    expect(toPlain(toFormatted(lines))).toEqual({ text: lines, lossy: false });
  });
});

test('formatted text gives up no word, number or address as plain text', () => {
  expect(
    toPlain(
      '## *Light*[^a]\n\n3. [Thomas](https://example.org)\n70. Two\n\n|a|b|\n|-|-|\n\n[^a]: John',
    ),
  ).toEqual({
    text: 'Light[1]\n\n3. Thomas (https://example.org)\n70. Two\n\na\tb\n\n[1] John',
    lossy: true,
  });
});
