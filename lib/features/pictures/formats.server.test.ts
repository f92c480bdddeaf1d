import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@/lib/shared/limits';
import { newMember, unique } from '@/testing/people';
import { canvas, upload, view } from '@/testing/pictures';
import { refusal } from '@/testing/requests';
import { storedFiles } from '@/testing/stored';

const HEIC = readFileSync('testing/red-and-blue.heic');
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';

let member;

beforeAll(async () => {
  member = await newMember();
});

/** Uploads a picture, and decodes what the site then serves. */
async function shown(bytes, options) {
  const answer = await upload(member, { bytes, ...options });
  expect(answer).toMatchObject({ status: 200 });
  const { url, width, height } = answer.body;
  const { body } = await view(url);
  const facts = await sharp(body).metadata();
  expect(facts).toMatchObject({ format: 'webp', width, height });
  const pixels = await sharp(body).ensureAlpha().raw().toBuffer();
  function colourAt(x, y) {
    const [red, , blue, alpha] = pixels.subarray((y * width + x) * 4);
    if (alpha === 0) return 'clear';
    if (red > 200 && blue < 60) return 'red';
    return blue > 200 && red < 60 ? 'blue' : 'other';
  }
  return { ...facts, url, colourAt };
}

const redOnTheLeft = async (width, height, background) =>
  canvas(width, height, background).composite([
    {
      input: await canvas(width / 2, height)
        .png()
        .toBuffer(),
      gravity: 'west',
    },
  ]);

async function animation(width, height) {
  const frames = ['red', 'blue', 'red'].map((colour) =>
    canvas(width, height, colour).png().toBuffer(),
  );
  return sharp(await Promise.all(frames), { join: { animated: true } })
    .gif({ delay: [100, 200, 300], effort: 1 })
    .toBuffer();
}

const speckled = () =>
  sharp(
    Buffer.from(
      Array.from({ length: 64 * 64 * 3 }, (_, at) => (at * at) % 251),
    ),
    {
      raw: { width: 64, height: 64, channels: 3 },
    },
  );

test('a sideways JPEG with GPS tags is stored upright, with no metadata', async () => {
  const bytes = await (
    await redOnTheLeft(400, 300, 'blue')
  )
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '26/1 3/1 0/1' },
    })
    .jpeg()
    .toBuffer();
  expect(await sharp(bytes).metadata()).toMatchObject({
    orientation: 6,
    exif: expect.anything(),
  });
  const picture = await shown(bytes);
  expect(picture).toMatchObject({ width: 300, height: 400 });
  expect([picture.colourAt(280, 20), picture.colourAt(20, 380)]).toEqual([
    'red',
    'blue',
  ]);
  for (const kind of ['exif', 'xmp', 'iptc', 'icc', 'orientation'])
    expect(picture[kind]).toBeUndefined();
});

test('a HEIC shows in its own colours', async () => {
  const { colourAt, width, height } = await shown(HEIC, {
    name: 'IMG_0001.HEIC',
  });
  expect([colourAt(2, 2), colourAt(width - 3, height - 3)]).toEqual([
    'red',
    'blue',
  ]);
});

test.each([
  ['a JPEG', () => canvas().jpeg()],
  ['a CMYK JPEG', () => canvas().toColourspace('cmyk').jpeg()],
  ['a 16-bit PNG', () => canvas().toColourspace('rgb16').png()],
  ['a WebP', () => canvas().webp()],
  ['an AVIF', () => canvas().avif({ effort: 0 })],
  ['a TIFF', () => canvas().tiff()],
])('%s named .HEIC shows', async (_, make) => {
  const picture = await shown(await make().toBuffer(), { name: 'image.HEIC' });
  expect(picture).toMatchObject({ width: 40, height: 30 });
  expect(picture.colourAt(5, 5)).toBe('red');
});

test('a transparent PNG stays transparent', async () => {
  const png = (await redOnTheLeft(40, 30, 'transparent')).png();
  const { colourAt } = await shown(await png.toBuffer());
  expect([colourAt(5, 5), colourAt(35, 5)]).toEqual(['red', 'clear']);
});

test('an animated GIF keeps its frames and pace at every width', async () => {
  const moving = { pages: 3, delay: [100, 200, 300] };
  const picture = await shown(await animation(600, 20));
  expect(picture).toMatchObject({ ...moving, width: 600, height: 20 });
  const small = await view(`${picture.url}?w=480`);
  expect(await sharp(small.body).metadata()).toMatchObject({
    ...moving,
    width: 480,
    height: 16,
  });
});

test('a GIF with no end mark, or with more after it, is not taken for cut off', async () => {
  const gif = await animation(20, 20);
  for (const bytes of [
    gif.subarray(0, -1),
    Buffer.concat([gif, Buffer.from('!,more')]),
  ])
    expect(await shown(bytes)).toMatchObject({ pages: 3 });
});

test('a profile photo is a still square', async () => {
  const picture = await shown(await animation(60, 20), { kind: 'profile' });
  expect(picture.width).toBe(picture.height);
  expect(picture.pages ?? 1).toBe(1);
});

test.each([
  [20_000, 1, { width: 1600, height: 1 }],
  [1, 20_000, { width: 1, height: 4800 }],
])(
  'a strip of %d by %d is scaled down and does not vanish',
  async (width, height, size) => {
    expect(
      await shown(await canvas(width, height).png().toBuffer()),
    ).toMatchObject(size);
  },
);

describe('a file is refused with the cause, and nothing is stored', () => {
  // The HEIC decoder prints its complaints.
  beforeEach(
    () => void jest.spyOn(console, 'log').mockImplementation(() => {}),
  );

  const cutOff = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.8));

  test.each([
    ['text', () => Buffer.from('Peace be with you'), 'not a picture'],
    ['an empty file', () => Buffer.alloc(0), 'empty'],
    ['an SVG with a script', () => Buffer.from(SVG), 'SVG'],
    [
      'an SVG after a long comment',
      () => Buffer.from(`<!--${' '.repeat(2000)}-->${SVG}`),
      'SVG',
    ],
    ['a cut-off HEIC', () => HEIC.subarray(0, -20), 'cut off'],
    [
      'a cut-off animation',
      async () => cutOff(await animation(200, 200)),
      'cut off',
    ],
    ...['jpeg', 'png', 'webp', 'gif'].map((format) => [
      `a cut-off ${format}`,
      async () => cutOff(await speckled().toFormat(format).toBuffer()),
      'cut off',
    ]),
  ])('%s', async (_, make, words) => {
    const id = unique();
    expect(
      await upload(member, { id, name: 'image.png', bytes: await make() }),
    ).toMatchObject(refusal(400, words));
    expect(await storedFiles(`messageImages/${member.uid}/${id}`)).toEqual([]);
  });
});

test('a file may be as large as the limit and no larger', async () => {
  const jpeg = await canvas().jpeg().toBuffer();
  const padded = (size) => Buffer.concat([jpeg], size);
  expect(await shown(padded(LIMITS.fileBytes))).toMatchObject({ width: 40 });
  expect(
    await upload(member, { bytes: padded(LIMITS.fileBytes + 1) }),
  ).toMatchObject(refusal(413, `${LIMITS.fileBytes / 2 ** 20} MB`));
});

test('too many pixels are refused from the header, before any is decoded', async () => {
  const jpeg = await canvas().jpeg().toBuffer();
  const frameHeader = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  function claiming(height) {
    const bytes = Buffer.from(jpeg.subarray(0, -2));
    bytes.writeUInt16BE(height, frameHeader + 5);
    bytes.writeUInt16BE(10_000, frameHeader + 7);
    return upload(member, { bytes });
  }
  const height = LIMITS.pictureMegapixels * 100;
  // At the limit it is decoded, and only then found to lack the pixels that it claims.
  expect(await claiming(height)).toMatchObject(refusal(400, 'cut off'));
  expect(await claiming(height + 1)).toMatchObject(
    refusal(413, `${LIMITS.pictureMegapixels} megapixels`),
  );
});

/** A small picture whose header claims another size. One that is let in is then found to be cut off. */
async function claimingSize(image, width: number, height: number) {
  const bytes = await image.toBuffer();
  if (bytes[0] === 0xff) {
    const frame = Math.max(
      ...[0xc0, 0xc2].map((mark) => bytes.indexOf(Buffer.from([0xff, mark]))),
    );
    bytes.writeUInt16BE(height, frame + 5);
    bytes.writeUInt16BE(width, frame + 7);
    return upload(member, { bytes: bytes.subarray(0, -2) });
  }
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  // Gzip ends with the checksum that PNG uses.
  bytes.writeUInt32BE(
    gzipSync(bytes.subarray(12, 29)).subarray(-8).readUInt32LE(),
    29,
  );
  return upload(member, { bytes });
}

const deep = () => canvas().toColourspace('rgb16');

test.each([
  [
    'an interlaced PNG',
    () => canvas().png({ progressive: true }),
    10_900,
    10_900,
  ],
  [
    'an interlaced 16-bit PNG',
    () => deep().png({ progressive: true }),
    7_000,
    7_000,
  ],
  ['a very wide 16-bit PNG', () => deep().png(), 100_000, 1_000],
  [
    'a progressive JPEG',
    () => canvas().jpeg({ progressive: true, chromaSubsampling: '4:4:4' }),
    10_900,
    10_900,
  ],
])(
  '%s is refused for the memory that it needs',
  async (_, image, width, height) =>
    expect(await claimingSize(image(), width, height)).toMatchObject(
      refusal(413, 'ordinary JPEG'),
    ),
);

test.each([
  ['a phone’s 108 megapixels', () => canvas().jpeg(), 12_000, 9_000],
  [
    'a camera’s 50, saved as progressive',
    () => canvas().jpeg({ progressive: true, chromaSubsampling: '4:4:4' }),
    8_688,
    5_792,
  ],
  ['a 16-bit scan', () => deep().png(), 7_000, 10_000],
])('there is room for %s', async (_, image, width, height) =>
  expect(await claimingSize(image(), width, height)).toMatchObject(
    refusal(400, 'cut off'),
  ),
);
