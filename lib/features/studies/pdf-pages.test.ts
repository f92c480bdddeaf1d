import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import { PDFDocument } from 'pdf-lib';
import { pdfOf } from '@/testing/documents';
import { countPages } from './pdf-pages';

const MB = 2 ** 20;

const join = (...parts) =>
  Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)),
  );

const pdfWith = (...objects) =>
  join(
    '%PDF-1.7\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n',
    ...objects,
    'trailer\n<</Root 1 0 R>>\n%%EOF',
  );

const objectStream = (packed, first = 4) =>
  join(
    `3 0 obj\n<</Type/ObjStm/N 1/First ${first}/Filter/FlateDecode>>\nstream\n`,
    packed,
    '\nendstream\nendobj\n',
  );

test.each([1, 6, 300])(
  '%i pages are counted, in plain objects and in packed ones',
  async (pages) => {
    const plain = await pdfOf(pages);
    const packed = Buffer.from(
      await (await PDFDocument.load(new Uint8Array(plain))).save(),
    );
    expect(packed.includes('/Count')).toBe(false);
    expect([countPages(plain), countPages(packed)]).toEqual([pages, pages]);
  },
);

test('a PDF that is locked against editing is counted', async () => {
  expect(countPages(await pdfOf(4, { ownerPassword: 'secret' }))).toBe(4);
});

test('bookmarks, branches of the tree and attached files are not mistaken for it', () => {
  const tree =
    '2 0 obj<</Title(upstream\n)/Kids[4 0 R 5 0 R]/Count 7>>endobj\n';
  const others =
    '4 0 obj<</Type/Pages/Count 3>>endobj 6 0 obj<</Type/Outlines/Count 40>>endobj\n';
  const attached =
    '7 0 obj<</Length 26>>stream\n2 0 obj<</Count 99>>endobj\nendstream endobj\n';
  expect(countPages(pdfWith(tree, others, attached))).toBe(7);
});

test('an edit added at the end replaces the first count', () => {
  const first = pdfWith('2 0 obj<</Count 7>>endobj\n');
  const edit = objectStream(deflateSync('2 0 <</Count 5>>'));
  expect(
    countPages(join(first, '\n', edit, 'trailer<</Root 1 0 R>>\n%%EOF')),
  ).toBe(5);
});

test.each([
  ['is kept in another object', '2 0 obj<</Count 12 0 R>>endobj\n'],
  ['is enciphered', objectStream('not deflated')],
  ['is missing', ''],
])('a count that %s is not guessed', (_, objects) => {
  expect(countPages(pdfWith(objects))).toBeNull();
});

/** Flushed blocks can be repeated, so the test never holds what they unpack to. */
function zeros(megabytes: number) {
  const block = deflateRawSync(Buffer.alloc(MB), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  return join(
    Buffer.from([0x78, 0x9c]),
    ...Array(megabytes).fill(block),
    deflateRawSync(''),
  );
}

test.each([
  ['one stream of 4 GB', () => [objectStream(zeros(4096))]],
  ['400 streams of 10 MB', () => Array(400).fill(objectStream(zeros(10)))],
  [
    '5 million packed objects',
    () => [objectStream(deflateSync(Buffer.alloc(20e6, '2 0 ')), 20e6)],
  ],
  [
    'a million plain objects',
    () => [Buffer.alloc(25e6, '9 0 obj<</Count 1>>endobj')],
  ],
])('a PDF with %s goes uncounted, in little memory', (_, objects) => {
  const bytes = pdfWith('2 0 obj<</Count 7>>endobj\n', ...objects());
  expect(bytes.length).toBeLessThan(25 * MB);
  const peak = () => process.resourceUsage().maxRSS * 1024;
  const before = peak();
  expect(countPages(bytes)).toBeNull();
  expect(peak() - before).toBeLessThan(128 * MB);
});
