const EXTENSION = 0x21;
const FRAME = 0x2c;

/** Whether a GIF ends part-way through a block. sharp would drop the lost frames in silence. */
export function isCutOffGif(bytes: Buffer): boolean {
  const byte = (at: number): number => bytes[at] ?? 0;
  const paletteSize = (flags: number): number =>
    flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;

  let at = 13 + paletteSize(byte(10));
  while (byte(at) === EXTENSION || byte(at) === FRAME) {
    at += byte(at) === FRAME ? 11 + paletteSize(byte(at + 9)) : 2;
    // The block's data comes in runs, each led by its length, and ends with an empty one.
    while (byte(at) > 0) at += byte(at) + 1;
    at += 1;
  }
  return at > bytes.length;
}
