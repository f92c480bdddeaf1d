import 'server-only';
import { create as createQrCode } from 'qrcode';
import { logoWithin } from '@/lib/features/pictures/logo';
import { absolute } from '@/lib/platform/config/server';
import { runsOf } from '@/lib/platform/typeface/fonts';
import { COLOUR_NAMES, COLOURS, FIRST_COLOUR } from '@/lib/shared/colours';
import { FISH_PATH } from '@/lib/shared/fish';
import { routes } from '@/lib/shared/routes';
import { shortAddress } from '@/lib/shared/text/web-address';
import { palette } from '@/tailwind.config';

// What every paper that the church prints has in common.

export type Pdf = PDFKit.PDFDocument;

export function accentOf(colour: string): string {
  const known = COLOUR_NAMES.find((name) => name === colour) ?? FIRST_COLOUR;
  return COLOURS[known].accent[0];
}

export const seminaryOf = (church: string): string =>
  `The Seminary of the ${church.replace(/^the /i, '')}`;

export const verifyAddress = (): string =>
  shortAddress(absolute(routes.verify));

/** In the size and colour that are set. */
export function drawLine(
  pdf: Pdf,
  line: string,
  left: number,
  baseline: number,
): void {
  for (const run of runsOf(line)) {
    pdf.registerFont(run.face.name, run.face.bytes).font(run.face.name);
    pdf.text(run.text, left, baseline, {
      lineBreak: false,
      baseline: 'alphabetic',
    });
    left += pdf.widthOfString(run.text);
  }
}

/** The church's logo or else the fish, at the head of the page. */
export async function drawEmblem(pdf: Pdf, url: string | null): Promise<void> {
  const [width, height, centre] = [200, 64, pdf.page.width / 2];
  // Five pixels to the point, for print.
  const logo = await logoWithin(url, width * 5, height * 5);
  if (logo) {
    pdf.image(logo, centre - width / 2, 50, { width, height });
    return;
  }
  pdf
    .save()
    .translate(centre - 40, 58)
    .scale(0.8);
  pdf.lineWidth(1.8).lineCap('round').path(FISH_PATH);
  pdf.stroke(palette.gold[0]).restore();
}

/** It leads to the page that verifies this code. */
export function drawQrCode(
  pdf: Pdf,
  code: string,
  left: number,
  top: number,
  side: number,
): void {
  const { size, data } = createQrCode(
    absolute(routes.verifyCode(code)),
  ).modules;
  const cell = side / size;
  data.forEach(
    (dark, at) =>
      dark &&
      pdf.rect(
        left + (at % size) * cell,
        top + Math.floor(at / size) * cell,
        cell,
        cell,
      ),
  );
  pdf.fill('black');
}
