import 'server-only';
import type { Metadata, Sharp } from 'sharp';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { isCutOffGif } from './gif';
import { memoryFor } from './memory';
import { type PictureKind, SMALLER_WIDTHS } from './picture';
import { sharp } from './sharp';

const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff'];
const NOT_A_PICTURE =
  'That file is not a picture. Choose a JPEG, PNG, HEIC, GIF or WebP file.';
const SVG =
  'SVG drawings can carry scripts, so they are not accepted. Save it as a PNG first.';
const DAMAGED = 'That picture is damaged or cut off. Try saving it again.';

const FULL_SIZE = {
  width: 1600,
  height: 4800,
  fit: 'inside',
  withoutEnlargement: true,
} as const;
const PHOTO_SIZE = { width: 320, height: 320, fit: 'cover' } as const;

// Its cache would hold decoded pictures in a small server's memory.
sharp.cache(false);

export interface Converted {
  full: Buffer;
  width: number;
  height: number;
  smaller: { width: number; bytes: Buffer }[];
}

function refuse(message: string): never {
  throw new AppError('invalid', message);
}

/** Goes by what the file holds, never by its name. */
async function inspect(bytes: Buffer): Promise<Metadata> {
  if (bytes.length === 0) refuse('That file is empty.');
  if (
    /<svg[\s>]/i.test(bytes.toString('latin1', 0, 1024).split('\0')[0] ?? '')
  ) {
    refuse(SVG);
  }
  const facts = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch((error: Error) =>
      refuse(
        /unsupported image format/.test(error.message)
          ? NOT_A_PICTURE
          : DAMAGED,
      ),
    );
  if (facts.format === 'svg') refuse(SVG);
  if (!FORMATS.includes(facts.format)) refuse(NOT_A_PICTURE);
  if (facts.format === 'gif' && isCutOffGif(bytes)) refuse(DAMAGED);
  const frames = isAnimated(facts) ? (facts.pages ?? 1) : 1;
  const limit =
    facts.format === 'heif' ? LIMITS.heicMegapixels : LIMITS.pictureMegapixels;
  if (facts.width * facts.height * frames > limit * 1e6) {
    throw new AppError(
      'too-large',
      `That picture is too large. The limit for its kind is ${limit} megapixels.`,
    );
  }
  if (
    facts.format !== 'heif' &&
    memoryFor(facts, frames) > LIMITS.pictureMemoryBytes
  )
    throw new AppError(
      'too-large',
      'That picture is too large to open in the way that it was saved. Make it smaller, or save it as an ordinary JPEG that is not progressive.',
    );
  return facts;
}

function isAnimated({ format, pages = 1 }: Metadata): boolean {
  return pages > 1 && (format === 'gif' || format === 'webp');
}

async function decode(
  bytes: Buffer,
  facts: Metadata,
  animated: boolean,
): Promise<Sharp> {
  if (facts.compression !== 'hevc') {
    return sharp(bytes, { animated, autoOrient: true, failOn: 'truncated' });
  }
  // sharp's own builds leave out the codec that iPhones use.
  const { default: decodeHeic } = await import('heic-decode');
  const { data, width, height } = await decodeHeic({ buffer: bytes });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

async function convert(bytes: Buffer, kind: PictureKind): Promise<Converted> {
  const facts = await inspect(bytes);
  const animated = kind !== 'profile' && isAnimated(facts);
  try {
    const { data: full, info } = await (
      await decode(bytes, facts, animated)
    )
      .resize(kind === 'profile' ? PHOTO_SIZE : FULL_SIZE)
      .webp({ quality: 82 })
      .toBuffer({ resolveWithObject: true });
    const smaller = [];
    for (const width of SMALLER_WIDTHS.filter((each) => each < info.width)) {
      smaller.push({
        width,
        bytes: await sharp(full, { animated }).resize(width).webp().toBuffer(),
      });
    }
    return {
      full,
      smaller,
      width: info.width,
      height: info.pageHeight ?? info.height,
    };
  } catch {
    return refuse(DAMAGED);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Upright WebP with no metadata. One picture at a time, so that memory stays bounded. */
export function convertPicture(
  bytes: Buffer,
  kind: PictureKind,
): Promise<Converted> {
  const turn = queue.then(() => convert(bytes, kind));
  queue = turn.catch(() => undefined);
  return turn;
}
