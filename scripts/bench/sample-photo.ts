import { sharp } from '../../lib/features/pictures/sharp';

/** Blurred noise, which compresses about as a photograph does. */
export async function samplePhoto(
  width: number,
  height: number,
  format: 'jpeg' | 'png' = 'jpeg',
): Promise<Buffer> {
  const small = await sharp({
    create: {
      width: 160,
      height: 120,
      channels: 3,
      background: 'grey',
      noise: { type: 'gaussian', mean: 128, sigma: 40 },
    },
  })
    .png()
    .toBuffer();
  // A PNG of smooth noise would pass the limit on a file's size.
  return sharp(small)
    .resize(width, height, { kernel: format === 'png' ? 'nearest' : 'cubic' })
    .toFormat(format)
    .toBuffer();
}
