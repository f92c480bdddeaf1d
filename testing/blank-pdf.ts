import { PDFDocument } from 'pdf-lib';

/** For browser tests too, which cannot load PDFKit in Node 20.9. */
export async function blankPdf(pages: number) {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) pdf.addPage();
  return Buffer.from(await pdf.save());
}
