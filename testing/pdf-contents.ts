import { decodePDFRawStream, PDFDict, PDFDocument, PDFName } from 'pdf-lib';

// Reads back what PDFKit drew, with another library.

const unpacked = (stream) =>
  Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');

/** The letters and width of each glyph, by its number. */
function glyphsOf(font) {
  const map = unpacked(font.lookup(PDFName.of('ToUnicode')));
  const letters = [...map.matchAll(/\[(.*?)\]/gs)]
    .flatMap(([, list]) => list.match(/<.*?>/g))
    .map((hex) =>
      Buffer.from(hex.replace(/\W/g, ''), 'hex').swap16().toString('utf16le'),
    );
  const widths = font
    .lookup(PDFName.of('DescendantFonts'))
    .lookup(0)
    .lookup(PDFName.of('W'))
    .lookup(1)
    .asArray();
  return letters.map((text, glyph) => ({
    text,
    width: widths[glyph].asNumber(),
  }));
}

/** One page's runs of text, measured in points from its bottom left corner, and its rectangles. */
export async function contentsOf(bytes: Uint8Array, page = 0) {
  const pdf = await PDFDocument.load(new Uint8Array(bytes));
  const { node } = pdf.getPage(page);
  const drawing = unpacked(node.Contents());
  const fonts = node.Resources().lookup(PDFName.of('Font'), PDFDict);

  const runs = [];
  let [left, y, size, glyphs] = [0, 0, 0, []];
  for (const line of drawing.split('\n')) {
    const parts = line.split(' ');
    if (line.endsWith(' Tm')) [left, y] = parts.slice(4, 6).map(Number);
    if (line.endsWith(' Tf')) {
      glyphs = glyphsOf(fonts.lookup(PDFName.of(parts[0].slice(1))));
      size = Number(parts[1]);
    }
    if (!line.endsWith(' TJ')) continue;
    const run = { text: '', left, right: left, y, size };
    for (const [, hex, kerning] of line.matchAll(/<(\w+)> ([-\d.]+)/g)) {
      for (const glyph of hex.match(/.{4}/g)) {
        const { text, width } = glyphs[parseInt(glyph, 16)];
        run.text += text;
        run.right += (width * size) / 1000;
      }
      run.right -= (Number(kerning) * size) / 1000;
    }
    runs.push(run);
  }

  return {
    pages: pdf.getPageCount(),
    runs,
    /** A raised accent is not a new line. */
    text: runs
      .map(
        (run, at) =>
          (at && Math.abs(run.y - runs[at - 1].y) > 8 ? ' ' : '') + run.text,
      )
      .join(''),
    rectangles: [...drawing.matchAll(/^(.+) re$/gm)].map(([, numbers]) =>
      numbers.split(' ').map(Number),
    ),
  };
}
