import type { Metadata } from 'sharp';

/** Measured: sharp holds about this many rows of a picture that it reads in order, and more to turn one. */
const ROWS_HELD = { upright: 2_400, turned: 4_000 };

const SAMPLE_BYTES: Record<string, number> = {
  char: 1,
  uchar: 1,
  short: 2,
  ushort: 2,
  double: 8,
};

/** The bytes that converting a picture takes, from its header. A small file can need gigabytes. */
export function memoryFor(
  {
    format,
    width,
    height,
    channels,
    depth,
    isProgressive,
    chromaSubsampling,
    orientation = 1,
  }: Metadata,
  frames: number,
): number {
  // A baseline JPEG, which is what cameras make, is shrunk as it is read. A progressive one keeps two bytes a sample.
  if (format === 'jpeg')
    return isProgressive
      ? width * height * channels * (chromaSubsampling === '4:2:0' ? 1 : 2)
      : 0;

  const row =
    width *
    (format === 'gif' || format === 'webp'
      ? 4
      : channels * (SAMPLE_BYTES[depth] ?? 4));
  const rowsHeld = Math.min(
    2.2 * height,
    ROWS_HELD[orientation > 1 ? 'turned' : 'upright'],
  );
  const readInOrder = format === 'png' && !isProgressive;
  return row * (rowsHeld + (readInOrder ? 0 : height * frames));
}
