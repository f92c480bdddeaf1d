import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import PDFDocument from 'pdfkit';

export function pdfOf(pages: number, options = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ autoFirstPage: false, ...options });
  for (let page = 1; page <= pages; page++) pdf.addPage().text(`Page ${page}`);
  pdf.end();
  return buffer(pdf);
}

export const zipOf = (files: Record<string, string>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, strToU8(text)]),
      ),
    ),
  );

export const docx = () =>
  zipOf({
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    '_rels/.rels':
      '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>',
    'word/document.xml':
      '<document xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><body><p><r><t>Gnosis</t></r></p></body></document>',
  });

export const openDocument = (kind = 'text') =>
  zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml':
      '<document-content xmlns="urn:oasis:names:tc:opendocument:xmlns:office:1.0"/>',
  });

/** The container of older Office files: a header, a sector table, a directory, and one stream of eight sectors. */
export function compoundFile(stream = 'WordDocument') {
  const [UNUSED, END, TABLE] = [-1, -2, -3];
  const file = Buffer.alloc(512 * 11);
  const write = (at: number, numbers: number[]) =>
    numbers.forEach((number, index) =>
      file.writeInt32LE(number, at + index * 4),
    );

  file.write('d0cf11e0a1b11ae1', 'hex');
  file.write('3e000300feff09000600', 24, 'hex');
  file.fill(0xff, 76, 1024);
  write(44, [1, 1, 0, 4096, END, 0, END, 0, 0]);
  write(512, [TABLE, END, 3, 4, 5, 6, 7, 8, 9, END]);
  for (const [at, name, type, child, start, size] of [
    [1024, 'Root Entry', 5, 1, END, 0],
    [1152, stream, 2, UNUSED, 2, 4096],
  ] as const) {
    file.write(name, at, 'utf16le');
    file.set([name.length * 2 + 2, 0, type, 1], at + 64);
    write(at + 68, [UNUSED, UNUSED, child]);
    write(at + 116, [start, size]);
  }
  return file;
}
