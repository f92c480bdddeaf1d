import 'server-only';
import { readPicture } from './server';
import { sharp } from './sharp';

/** The logo as a PNG that fits a box, for what cannot show WebP. Null where the fish must stand in. */
export async function logoWithin(
  url: string | null | undefined,
  width: number,
  height: number,
): Promise<Buffer | null> {
  const bytes = url && (await readPicture(url));
  if (!bytes) return null;
  return sharp(bytes)
    .resize(width, height, { fit: 'contain', background: '#fff0' })
    .png()
    .toBuffer();
}

export const dataUrl = (png: Buffer): string =>
  `data:image/png;base64,${png.toString('base64')}`;
