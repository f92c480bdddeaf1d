const FRAME_BYTES = 576;
const FRAME_SECONDS = 0.036;

/** Silence that a browser can play: MPEG-1 Layer III in mono, at 32 kHz and 128 kbps. */
export function mp3(seconds: number): Buffer {
  const frame = Buffer.alloc(FRAME_BYTES);
  frame.writeUInt32BE(0xfffb98c0);
  return Buffer.alloc(Math.ceil(seconds / FRAME_SECONDS) * FRAME_BYTES, frame);
}

function numbers(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, at) => bytes.writeUInt32BE(value, 4 * at));
  return bytes;
}

function box(name: string, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat([name, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([numbers(body.length + 4), body]);
}

function track(id: number, handler: string, codec: string, seconds: number) {
  const sound = numbers(0, 1, 0, 0, 0x10010, 0, 8000 * 2 ** 16);
  return box(
    'trak',
    box('tkhd', numbers(0, 0, 0, id), Buffer.alloc(68)),
    box(
      'mdia',
      box('mdhd', numbers(0, 0, 0, 8000, 8000 * seconds, 0)),
      box('hdlr', numbers(0, 0), handler, Buffer.alloc(13)),
      box(
        'minf',
        box(
          'stbl',
          box('stsd', numbers(0, 1), box(codec, sound)),
          box('stsz', numbers(0, 0, 1, 4)),
        ),
      ),
    ),
  );
}

/** The boxes that describe an MP4 file, around no real sound. */
export function mp4(
  seconds: number,
  { brand = 'M4A ', codec = 'mp4a', video = false } = {},
): Buffer {
  return Buffer.concat([
    box('ftyp', brand, numbers(0), 'isom'),
    box('mdat', Buffer.alloc(40_000)),
    box(
      'moov',
      track(1, 'soun', codec, seconds),
      video ? track(2, 'vide', 'avc1', seconds) : '',
    ),
  ]);
}

export function wav(): Buffer {
  const header =
    '52494646 641f0000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 401f0000';
  return Buffer.concat([
    Buffer.from(header.replaceAll(' ', ''), 'hex'),
    Buffer.alloc(8000),
  ]);
}
