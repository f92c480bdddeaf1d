import 'server-only';
import { dataUrl, logoWithin } from '@/lib/features/pictures/logo';
import { sharp } from '@/lib/features/pictures/sharp';
import { readContent } from '@/lib/platform/content/read';
import {
  fitText,
  missingLetters,
  runsOf,
  widthOf,
} from '@/lib/platform/typeface/fonts';
import { COLOURS } from '@/lib/shared/colours';
import { FISH_PATH } from '@/lib/shared/fish';
import { excerpt } from '@/lib/shared/text/excerpt';
import { palette } from '@/tailwind.config';

const WIDTH = 1200;
const HEIGHT = 630;
/** Apple Podcasts takes a square of 1400 to 3000 pixels, with no transparency. */
const ARTWORK = 1400;

/** A centred line as outlines, since a server may have no fonts of its own. */
function line(
  text: string,
  size: number,
  baseline: number,
  width = WIDTH,
): string {
  let left = (width - widthOf(text, size)) / 2;
  const outlines = [];
  for (const { face, text: part } of runsOf(text)) {
    const scale = size / face.font.unitsPerEm;
    const { glyphs, positions } = face.font.layout(part);
    for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
      const place = `${left + xOffset * scale} ${baseline - yOffset * scale}`;
      outlines.push(
        `<path transform="translate(${place}) scale(${scale} ${-scale})" d="${glyphs[index]?.path.toSVG()}"/>`,
      );
      left += xAdvance * scale;
    }
  }
  return outlines.join('');
}

/** The card that other sites show beside a link: a title leaf. */
export async function drawShareImage(title: string): Promise<Buffer> {
  const { community } = await readContent();
  const legible =
    /[\p{L}\p{N}]/u.test(title) &&
    !/\p{L}/u.test(missingLetters(title).join(''));
  const heading = legible ? excerpt(title, 120) : community.name;
  const footing =
    heading === community.name ? community.tagline : community.name;
  const { lines, size } = fitText(heading, { width: 1000, size: 76, lines: 3 });
  const first = 350 - ((lines.length - 1) * size * 1.2) / 2;
  const { paper, ink, gold } = palette;
  const { accent } = COLOURS[community.colour];
  const logo = await logoWithin(community.logo?.url, 400, 130);
  const emblem = logo
    ? `<image x="400" y="52" width="400" height="130" href="${dataUrl(logo)}"/>`
    : `<path transform="translate(520 70) scale(1.6)" d="${FISH_PATH}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="${paper[0]}"/>
    <g fill="none" stroke="${gold[0]}" stroke-width="2" stroke-linecap="round">
      <rect x="30" y="30" width="${WIDTH - 60}" height="${HEIGHT - 60}"/>
      ${emblem}
    </g>
    <g fill="${ink[0]}">${lines.map((text, index) => line(text, size, first + index * size * 1.2)).join('')}</g>
    <g fill="${accent[0]}">${line(footing, fitText(footing, { width: 1000, size: 34, lines: 1 }).size, 550)}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).png({ palette: true, effort: 1 }).toBuffer();
}

/** The podcast's cover. Apps show it as small as a thumb, so it bears only the emblem and the name. */
export async function drawPodcastArtwork(): Promise<Buffer> {
  const { community } = await readContent();
  const { lines, size } = fitText(community.name, {
    width: 1100,
    size: 190,
    lines: 3,
  });
  const first = 930 - ((lines.length - 1) * size * 1.15) / 2;
  const { paper, gold } = palette;
  const { accent } = COLOURS[community.colour];
  const logo = await logoWithin(community.logo?.url, 400, 400);
  // On white, since a logo may be dark ink on nothing.
  const emblem = logo
    ? `<rect x="480" y="120" width="440" height="440" rx="40" fill="#fff" stroke="none"/><image x="500" y="140" width="400" height="400" href="${dataUrl(logo)}"/>`
    : `<path transform="translate(425 180) scale(5.5)" stroke-width="2.2" d="${FISH_PATH}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${ARTWORK}" height="${ARTWORK}">
    <rect width="100%" height="100%" fill="${accent[0]}"/>
    <g fill="none" stroke="${gold[1]}" stroke-linecap="round">
      <rect x="60" y="60" width="${ARTWORK - 120}" height="${ARTWORK - 120}" stroke-width="8"/>
      ${emblem}
    </g>
    <g fill="${paper[0]}">${lines.map((text, index) => line(text, size, first + index * size * 1.15, ARTWORK)).join('')}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer();
}
