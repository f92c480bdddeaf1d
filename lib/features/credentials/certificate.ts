import 'server-only';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { fitText, widthOf } from '@/lib/platform/typeface/fonts';
import { formatDay } from '@/lib/shared/time/format';
import { palette } from '@/tailwind.config';
import {
  accentOf,
  drawEmblem,
  drawLine,
  drawQrCode,
  type Pdf,
  seminaryOf,
  verifyAddress,
} from './drawing';
import type { PrintableCredential } from './schema';
import { SELF_ISSUED } from './wording';

// US Letter on its side, in points. The margins let it print whole on A4 too.
const WIDTH = 792;
const HEIGHT = 612;
const [MUTED] = palette.muted;

interface Setting {
  /** The baseline of one line, or the middle of several. */
  y: number;
  size: number;
  colour?: string;
  lines?: number;
  centre?: number;
  width?: number;
}

/** Two lines of about one length, so that no word is left alone on the second. */
function balanced(lines: string[]): string[] {
  if (lines.length !== 2) return lines;
  const widest = (pair: string[]): number =>
    Math.max(...pair.map((line) => widthOf(line, 1)));
  const [first = '', second = ''] = lines;
  const gap = first.lastIndexOf(' ');
  const moved = [first.slice(0, gap), `${first.slice(gap + 1)} ${second}`];
  return gap > 0 && widest(moved) < widest(lines) ? balanced(moved) : lines;
}

function setText(
  pdf: Pdf,
  text: string,
  { y, colour = palette.ink[0], centre = WIDTH / 2, ...box }: Setting,
): void {
  const { lines, size } = fitText(text, { width: 620, lines: 1, ...box });
  pdf.fillColor(colour).fontSize(size);
  for (const [index, line] of balanced(lines).entries()) {
    const left = centre - widthOf(line, size) / 2;
    const baseline = y + (index - (lines.length - 1) / 2) * size * 1.25;
    drawLine(pdf, line, left, baseline);
  }
}

function drawFrame(pdf: Pdf, accent: string): void {
  pdf
    .lineWidth(2.5)
    .rect(32, 32, WIDTH - 64, HEIGHT - 64)
    .stroke(accent);
  pdf
    .lineWidth(0.7)
    .rect(39, 39, WIDTH - 78, HEIGHT - 78)
    .stroke(palette.gold[0]);
  pdf.moveTo(246, 283).lineTo(546, 283).stroke();
  pdf.moveTo(90, 485).lineTo(300, 485).stroke();
}

export async function certificatePdf({
  code,
  kind,
  holder,
  award,
  date,
  selfIssued,
  letterhead: { church, degreeStatement, logo, colour },
}: PrintableCredential): Promise<Buffer> {
  const accent = accentOf(colour);
  const pdf = new PDFDocument({
    size: [WIDTH, HEIGHT],
    margin: 0,
    lang: 'en',
    displayTitle: true,
    info: { Title: `${award}: ${holder}`, Author: church },
  });
  drawFrame(pdf, accent);
  await drawEmblem(pdf, logo);
  setText(pdf, kind === 'award' ? seminaryOf(church) : church, {
    y: 142,
    size: 24,
    colour: accent,
  });
  setText(pdf, 'certifies that', { y: 188, size: 14, colour: MUTED });
  setText(
    pdf,
    holder,
    holder.length > 45 ? { y: 246, size: 26, lines: 2 } : { y: 256, size: 42 },
  );
  setText(pdf, kind === 'award' ? 'has been awarded the' : 'has received', {
    y: 313,
    size: 14,
    colour: MUTED,
  });
  setText(pdf, award, {
    y: 361,
    size: 23,
    lines: 2,
    colour: accent,
    width: 560,
  });
  setText(pdf, `on ${formatDay(date)}`, { y: 412, size: 14 });
  if (selfIssued) setText(pdf, SELF_ISSUED, { y: 434, size: 12 });
  setText(pdf, `For the ${kind === 'award' ? 'Seminary' : 'Union'}`, {
    y: 501,
    size: 11,
    colour: MUTED,
    centre: 195,
  });

  drawQrCode(pdf, code, 634, 442, 72);
  const beside = { centre: 520, width: 190 };
  setText(pdf, code, { y: 474, size: 13, ...beside });
  setText(pdf, `Verify it at ${verifyAddress()}`, {
    y: 492,
    size: 10,
    colour: MUTED,
    ...beside,
  });
  if (kind === 'award')
    setText(pdf, degreeStatement, {
      y: 548,
      size: 9.5,
      lines: 2,
      colour: MUTED,
      width: 660,
    });
  pdf.end();
  return buffer(pdf);
}
