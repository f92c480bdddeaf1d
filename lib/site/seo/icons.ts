import 'server-only';
import { dataUrl, logoWithin } from '@/lib/features/pictures/logo';
import { sharp } from '@/lib/features/pictures/sharp';
import type { Community } from '@/lib/platform/content/community';
import { readContent } from '@/lib/platform/content/read';
import { COLOURS } from '@/lib/shared/colours';
import { found } from '@/lib/shared/errors';

const ICONS = new Map([
  ['favicon.ico', { side: 32, type: 'image/x-icon' }],
  ['icon.svg', { side: 64, type: 'image/svg+xml' }],
  ['apple-icon.png', { side: 180, type: 'image/png' }],
  ['icon-192.png', { side: 192, type: 'image/png' }],
  ['icon-512.png', { side: 512, type: 'image/png' }],
  ['maskable.png', { side: 512, type: 'image/png' }],
]);

const FISH = `<path d="M8 32c12-19 31-17 48 12M8 32c12 19 31 17 48-12" fill="none" stroke="#f3dfae" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/><circle cx="20" cy="31" r="2.5" fill="#f3dfae"/>`;

/** One entry of an ICO file, which may be a PNG as it is. */
function asIco(png: Buffer, side: number): Buffer {
  const head = Buffer.alloc(22);
  head.set([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0]);
  head.writeUInt32LE(png.length, 14);
  head.writeUInt32LE(head.length, 18);
  return Buffer.concat([head, png]);
}

async function draw(
  name: string,
  side: number,
  { logo, colour }: Community,
): Promise<Buffer> {
  const own = await logoWithin(logo?.url, side, side);
  const ground = own ? '#fff' : COLOURS[colour].accent[0];
  const emblem = own
    ? `<image x="4" y="4" width="56" height="56" href="${dataUrl(own)}"/>`
    : FISH;
  // An iPhone rounds the corners itself, and blackens what is transparent.
  const corner = ['apple-icon.png', 'maskable.png'].includes(name) ? 0 : 12;
  // Android cuts its own shape, and spares only a circle of four fifths of the side.
  const margin = name === 'maskable.png' ? 18 : 0;
  const box = 64 + 2 * margin;
  const svg = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 ${box} ${box}"><rect width="${box}" height="${box}" rx="${corner}" fill="${ground}"/><g transform="translate(${margin} ${margin})">${emblem}</g></svg>`,
  );
  if (name.endsWith('.svg')) return svg;
  const png = await sharp(svg).png().toBuffer();
  return name.endsWith('.ico') ? asIco(png, side) : png;
}

/** The last of each, with what it was drawn from. */
const drawn = new Map<string, { from: string; bytes: Buffer }>();

/** The church's logo, or else the fish on its colour. */
export async function iconNamed(
  name: string,
): Promise<{ bytes: Buffer; type: string }> {
  const { side, type } = found(ICONS.get(name), 'There is no such icon.');
  const { community } = await readContent();
  const from = `${community.colour} ${community.logo?.url}`;
  const last = drawn.get(name);
  const bytes =
    last?.from === from ? last.bytes : await draw(name, side, community);
  drawn.set(name, { from, bytes });
  return { bytes, type };
}
